use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::documents::files::Paths;

fn user(home: &Path) -> Paths {
    let at = |name| Some(home.join(name));
    Paths { ini: None, config: at("config"), data: at("data"), cache: at("cache") }
}

#[test]
fn the_first_ini_that_exists_is_used() {
    let (home, program) = (tempdir().unwrap(), tempdir().unwrap());
    let find = |named: Option<&Path>| Paths::choose(named, Some(program.path()), user(home.path())).unwrap();
    let create = |file: std::path::PathBuf| {
        fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(&file, "")).unwrap();
        Some(file)
    };
    assert_eq!(find(None), user(home.path()));

    let ini = create(home.path().join("config/sudoku.ini"));
    assert_eq!(find(None), Paths { ini, ..user(home.path()) });

    let ini = create(program.path().join("sudoku.ini"));
    let portable = find(None);
    assert_eq!(portable.ini, ini);
    for folder in [&portable.config, &portable.data, &portable.cache] {
        assert!(folder.as_ref().unwrap().starts_with(program.path()));
    }

    let ini = create(home.path().join("named.ini"));
    assert_eq!(find(ini.as_deref()), Paths { ini, ..portable });
}

#[test]
fn a_named_ini_has_to_be_there() {
    let home = tempdir().unwrap();
    for file in [&home.path().join("absent.ini"), home.path()] {
        let error = Paths::choose(Some(file), None, user(home.path())).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{}: cannot read", file.display())), "{error}");
    }
}

#[test]
fn no_home_is_no_error() {
    assert_eq!(Paths::choose(None, None, Paths::default()), Ok(Paths::default()));
}
