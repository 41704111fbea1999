//! Which catalogue is in use.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::catalogue::Catalogue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    /// English with an accent on every letter, chosen by `SUDOKU_LANG=pseudo`. Plain letters have bypassed the catalogue.
    Pseudo,
}

#[cfg(test)]
thread_local! {
    static OF_THIS_TEST: std::cell::Cell<Option<Language>> = const { std::cell::Cell::new(None) };
}

impl Language {
    pub(crate) fn current() -> Self {
        static CHOSEN: OnceLock<Language> = OnceLock::new();
        #[cfg(test)]
        if let Some(language) = OF_THIS_TEST.get() {
            return language;
        }
        let wants_pseudo = || std::env::var_os("SUDOKU_LANG").is_some_and(|name| name == "pseudo");
        *CHOSEN.get_or_init(|| if wants_pseudo() { Self::Pseudo } else { Self::English })
    }

    /// For the calling thread alone, so that tests can run side by side.
    #[cfg(test)]
    pub(crate) fn use_in_this_test(self) {
        OF_THIS_TEST.set(Some(self));
    }

    /// The manual's text with its markup. Its prose still has to go through [`Self::disguise`].
    #[cfg(feature = "gui")]
    pub(crate) fn manual(self) -> &'static str {
        match self {
            Self::English | Self::Pseudo => include_str!("../../../assets/words/en/manual.md"),
        }
    }

    /// Does to a piece of the manual what this language does to the catalogue's sentences.
    #[cfg(feature = "gui")]
    pub(crate) fn disguise(self, prose: &str) -> Cow<'_, str> {
        if self == Self::Pseudo { accented(prose) } else { prose.into() }
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        static ENGLISH: Catalogue = Catalogue::new(None);
        static PSEUDO: Catalogue = Catalogue::new(Some(accented));
        match self {
            Self::English => &ENGLISH,
            Self::Pseudo => &PSEUDO,
        }
    }
}

fn accented(text: &str) -> Cow<'_, str> {
    const SMALL: &str = "áƀçđéƒĝĥíĵķľḿñóṕɋŕšţúṽŵẋýž";
    const CAPITALS: &str = "ÁƁÇĐÉƑĜĤÍĴĶĽḾÑÓṔɊŔŠŢÚṼŴẊÝŽ";
    let swap = |letter: char| match letter {
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => CAPITALS.chars().nth(letter as usize - 'A' as usize),
        _ => None,
    };
    text.chars().map(|letter| swap(letter).unwrap_or(letter)).collect()
}
