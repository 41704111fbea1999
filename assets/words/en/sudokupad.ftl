### Why a puzzle of SudokuPad is refused. $side is the number of rows of a board.

sudokupad-only-named = the link does not hold the digits: it only names a puzzle on SudokuPad's server, and links are never fetched; use the puzzle's long link, which has 'scl', 'ctc' or 'fpuzzles' after the last '/'
sudokupad-samurai = this is a Samurai or another puzzle of several grids, which cannot be played here
sudokupad-oblong = the grid has { $rows } rows and { $columns } columns, and no square board can be found in it
sudokupad-other-digits = the puzzle does not use just the digits 1 to { $side }, as a { $side }×{ $side } Sudoku does
sudokupad-empty-cells = the puzzle's solution leaves cells without a single digit, so it cannot be played as a Sudoku
sudokupad-repeats = the puzzle repeats digits in rows or columns, so it cannot be played as a Sudoku
sudokupad-no-sudoku = the grid has no boxes, no solution and no rules that make it a Sudoku
sudokupad-many-points = the drawing's lines have more points than the limit of { $most }
