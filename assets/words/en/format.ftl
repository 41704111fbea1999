### The names of file formats.

## Those that are written, as menu items

format-line = Line
format-rows = Rows
format-grid = Grid
format-marks = Pencil Marks
format-sdk = Puzzle File
format-ss = Simple Sudoku
format-sdx = SudoCue
format-sukaku = Sukaku
format-hodoku = HoDoKu Library
format-csv = CSV
format-tsv = Spreadsheet Range
format-json = JSON
format-ipuz = ipuz
format-opensudoku = OpenSudoku
format-solo = Solo Game ID
format-link = Sudoku Exchange Link
format-su = Saved Game

## What a text was read as

format-read-line = Line
format-read-rows = Rows
format-read-grid = Grid
format-read-marks = Pencil marks
format-read-sukaku = Sukaku
format-read-hodoku = HoDoKu library
format-read-sadman = SadMan Sudoku
format-read-csv = CSV
format-read-range = Spreadsheet range
format-read-json = JSON or array
format-read-ipuz = ipuz
format-read-gnome = GNOME Sudoku save
format-read-opensudoku = OpenSudoku
format-read-ksudoku = KSudoku
format-read-solo = Solo
format-read-link = Link
format-read-su = Saved game
