### Reading a saved game. $cell is a name such as r4c7.

## Why it is refused. These follow the name of the file and the line.

saved-empty = the file is empty
saved-no-rules = the line of rules is missing
saved-bad-givens = the givens fit no board
saved-missing-line = the line of { $cell } is missing
saved-second-line = { $cell } has a second line
saved-bad-fields = { $cell } needs a value and marks, with '.' for none
saved-value-of-given = { $cell } is a given, and can have no player's value
saved-bad-value = { $cell } has a value that is no digit of this board
saved-bad-mark = { $cell } has a mark that is no digit of this board

## Warnings

saved-newer = the file is of version { $version }, newer than this program: only its cells were read
saved-bad-history = the history does not fit the cells: there is nothing to undo or redo
saved-bad-key = line { $line }: the value of '{ $key }' is unreadable, and was left out
saved-bad-solution = the stored solution does not solve the puzzle, and was left out
