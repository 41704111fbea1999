//! New puzzles to order.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::documents::words::say;
use crate::engine::board::{Classic, Level, Puzzle};
use crate::engine::error::Error;
use crate::engine::logic::{Rating, Technique};
use crate::engine::message::messages;
use crate::engine::setter::{self, Criteria, Givens, Mix, Style, Symmetry};
use crate::engine::solver::Cancel;

messages! {
    enum GeneratorFault {
        NoSize { size: usize } = "setter-no-size",
        NoTechnique { name: String, nearest: &'static str } = "setter-no-technique",
        NoVariant { name: String, nearest: &'static str } = "setter-no-variant",
        Cancelled = "library-cancelled",
        LevelAndGivens = "setter-level-and-givens",
        TooRare { seconds: String } = "setter-too-rare",
    }
}

/// Makes puzzles that have exactly one solution. Left as it is, it makes Medium ones at 9×9.
///
/// ```
/// use sudoku_studio::{Generator, Level, Verdict};
///
/// let puzzle = Generator::new().level(Level::Hard).generate()?;
/// assert_eq!(puzzle.check(), Verdict::Unique);
/// # Ok::<(), sudoku_studio::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    pub(crate) size: usize,
    pub(crate) level: Option<Level>,
    pub(crate) givens: Option<usize>,
    pub(crate) minimal: bool,
    pub(crate) symmetry: Symmetry,
    pub(crate) rating: Option<RangeInclusive<Rating>>,
    pub(crate) technique: Option<String>,
    pub(crate) variant: Option<String>,
    pub(crate) seed: u64,
    pub(crate) timeout: Duration,
    pub(crate) cancel: Cancel,
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

impl Generator {
    /// A generator with a random seed.
    ///
    /// ```
    /// use sudoku_studio::Generator;
    ///
    /// assert_ne!(Generator::new().generate()?, Generator::new().generate()?);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn new() -> Self {
        Self {
            size: 9,
            level: None,
            givens: None,
            minimal: false,
            symmetry: Symmetry::None,
            rating: None,
            technique: None,
            variant: None,
            seed: setter::random_seed(),
            timeout: Duration::from_secs(60),
            cancel: Cancel::new(),
        }
    }

    /// The cells in a row: 4, 6, 9, 12, 16 or 25.
    ///
    /// ```
    /// assert_eq!(sudoku_studio::Generator::new().size(16).generate()?.size(), 16);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// The level's number of givens and its band of ratings. It does not go with [`Self::givens`].
    ///
    /// ```
    /// use sudoku_studio::{Generator, Level};
    ///
    /// let puzzle = Generator::new().level(Level::Easy).generate()?;
    /// assert_eq!(puzzle.to_string().matches('.').count(), 81 - 50);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Exactly so many givens, at any rating.
    ///
    /// ```
    /// let puzzle = sudoku_studio::Generator::new().givens(23).generate()?;
    /// assert_eq!(puzzle.to_string().matches('.').count(), 81 - 23);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn givens(self, givens: usize) -> Self {
        Self { givens: Some(givens), ..self }
    }

    /// Whether every given must be needed. Above 9×9 with a symmetry, that holds for each symmetric group of givens.
    ///
    /// ```
    /// use sudoku_studio::{Generator, Puzzle, Verdict};
    ///
    /// let line = Generator::new().minimal(true).generate()?.to_string();
    /// let one_fewer: Puzzle = line.replacen(char::is_numeric, ".", 1).parse()?;
    /// assert_eq!(one_fewer.check(), Verdict::Multiple);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// The pattern of the givens. A level then takes the nearest number of givens that the pattern allows.
    ///
    /// ```
    /// use sudoku_studio::{Generator, Symmetry};
    ///
    /// let puzzle = Generator::new().symmetry(Symmetry::Rotate).generate()?;
    /// assert_eq!(puzzle.get(0, 1).is_some(), puzzle.get(8, 7).is_some());
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The lowest and the highest rating.
    ///
    /// ```
    /// let band = "3.0".parse()?..="4.4".parse()?;
    /// let puzzle = sudoku_studio::Generator::new().rating(band.clone()).generate()?;
    /// assert!(band.contains(&puzzle.rate().unwrap()));
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn rating(self, band: RangeInclusive<Rating>) -> Self {
        Self { rating: Some(band), ..self }
    }

    /// A technique that is the easiest step somewhere on the way to the solution, by its name on the command line.
    /// Letter case does not matter, and spaces may stand for hyphens.
    ///
    /// ```
    /// let puzzle = sudoku_studio::Generator::new().technique("naked-pair").generate()?;
    /// assert!(puzzle.rate().unwrap() >= "3.0".parse()?);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn technique(self, name: &str) -> Self {
        Self { technique: Some(name.to_owned()), ..self }
    }

    /// A variant by its name on the command line, or several with commas between them: `killer`, `x`, `jigsaw`,
    /// `windoku`, `anti-knight`, `anti-king`, `non-consecutive`, `thermo`, `arrow`, `kropki`, `xv`, `whispers`,
    /// `renban`, `sandwich` and `odd-even`. It goes with a size, a level and a symmetry, and with no other criterion.
    ///
    /// ```
    /// use sudoku_studio::{Generator, Verdict};
    ///
    /// let puzzle = Generator::new().variant("killer").size(6).generate()?;
    /// assert_eq!(puzzle.check(), Verdict::Unique);
    /// assert!(puzzle.to_string().contains("cage="));
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn variant(self, names: &str) -> Self {
        Self { variant: Some(names.to_owned()), ..self }
    }

    /// Fixes the puzzles: within one version they are the same on every machine. The `generate` command prints
    /// the same ones, less any that repeats an earlier one.
    ///
    /// ```
    /// use sudoku_studio::Generator;
    ///
    /// assert_eq!(Generator::new().seed(7).generate()?, Generator::new().seed(7).generate()?);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How long to look for one puzzle. The default is a minute.
    ///
    /// ```
    /// let hasty = sudoku_studio::Generator::new().givens(17).timeout(std::time::Duration::ZERO);
    /// assert!(hasty.generate().is_err());
    /// ```
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Makes the search end in an error once `cancel` is raised.
    ///
    /// ```
    /// let cancel = sudoku_studio::Cancel::new();
    /// let generator = sudoku_studio::Generator::new().cancelled_by(&cancel);
    /// cancel.cancel();
    /// assert!(generator.generate().is_err());
    /// ```
    pub fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// The first puzzle of the seed.
    ///
    /// # Errors
    /// At once if no puzzle can meet the criteria, and otherwise when the time is up.
    ///
    /// ```
    /// let error = sudoku_studio::Generator::new().givens(16).generate().unwrap_err();
    /// assert!(error.to_string().contains("at least 17 givens"));
    /// ```
    pub fn generate(&self) -> Result<Puzzle, Error> {
        self.generate_nth(0)
    }

    /// Puzzle `index` of the seed, from 0. It takes no longer than the first. On a small board it may equal another.
    ///
    /// # Errors
    /// As [`Self::generate`].
    ///
    /// ```
    /// let generator = sudoku_studio::Generator::new();
    /// let puzzles = (0..3).map(|index| generator.generate_nth(index)).collect::<Result<Vec<_>, _>>()?;
    /// assert_ne!(puzzles[0], puzzles[1]);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn generate_nth(&self, index: u64) -> Result<Puzzle, Error> {
        let criteria = self.criteria()?;
        let cancel =
            Instant::now().checked_add(self.timeout).map_or_else(|| self.cancel.clone(), |end| self.cancel.until(end));
        let dealt = setter::generate(&criteria, self.seed, index, &cancel, &mut |_| {});
        let cause =
            |_| if self.cancel.poll().is_ok() { self.too_rare() } else { Error::new(GeneratorFault::Cancelled) };
        dealt.map(|dealt| Puzzle::from_givens(dealt.givens)).map_err(cause)
    }

    pub(crate) fn too_rare(&self) -> Error {
        Error::new(GeneratorFault::TooRare { seconds: self.timeout.as_secs_f64().to_string() })
    }

    pub(crate) fn criteria(&self) -> Result<Criteria, Error> {
        let board =
            Classic::with_side(self.size).ok_or_else(|| Error::new(GeneratorFault::NoSize { size: self.size }))?;
        let technique = self.technique.as_deref().map(technique_named).transpose()?;
        let names = self.variant.iter().flat_map(|names| names.split([',', '+']));
        let mix = names.map(style_named).collect::<Result<Mix, Error>>()?;
        let givens = match (self.level, self.givens, self.minimal) {
            (Some(_), Some(_), _) => return Err(Error::new(GeneratorFault::LevelAndGivens)),
            (Some(level), None, _) => Givens::Level(level),
            (None, Some(count), false) => Givens::Exactly(count),
            (None, Some(count), true) => Givens::MinimalWith(count),
            (None, None, true) => Givens::Minimal,
            (None, None, false) if self.rating.is_some() || technique.is_some() => Givens::Any,
            (None, None, false) => Givens::Level(Level::Medium),
        };
        let criteria = Criteria { board, givens, symmetry: self.symmetry, rating: self.rating.clone(), technique, mix };
        criteria.check()?;
        if !self.minimal {
            return Ok(criteria);
        }
        let criteria = criteria.made_minimal();
        criteria.check().map(|()| criteria)
    }
}

/// In any letter case, and with spaces or underscores for the hyphens. The error offers the nearest name.
pub(crate) fn technique_named(name: &str) -> Result<Technique, Error> {
    let key = as_key(name);
    Technique::from_name(&key).ok_or_else(|| {
        let like = |other: &str| similarity(&key, other);
        // The Tutor shows titles, and some are far from their names: `aic` is "Alternating Chain".
        let likeness = |technique: &Technique| like(technique.name()).max(like(&as_key(&say(technique.title()))));
        // Of equally near names the last would win, and the commoner techniques stand first.
        let nearest = Technique::ALL.into_iter().rev().max_by_key(likeness).map_or("", Technique::name);
        Error::new(GeneratorFault::NoTechnique { name: name.escape_debug().to_string(), nearest })
    })
}

/// Read as a technique's name is, and the hyphens may be left out.
pub(crate) fn style_named(name: &str) -> Result<Style, Error> {
    let key = as_key(name).replace('-', "");
    let bare = |style: &Style| style.key().replace('-', "");
    Style::ALL.into_iter().find(|style| bare(style) == key).ok_or_else(|| {
        // Titles have the other names that people know: `x` is "Diagonal".
        let likeness = |style: &Style| similarity(&key, &bare(style)).max(similarity(&key, &as_key(&say(*style))));
        let nearest = Style::ALL.into_iter().rev().max_by_key(likeness).map_or("", Style::key);
        Error::new(GeneratorFault::NoVariant { name: name.escape_debug().to_string(), nearest })
    })
}

fn as_key(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_', '‐', '–'], "-")
}

fn similarity(one: &str, other: &str) -> u32 {
    (1000.0 * strsim::normalized_damerau_levenshtein(one, other)) as u32
}
