//! The `sudoku` program.

fn main() -> std::process::ExitCode {
    sudoku_studio::run()
}
