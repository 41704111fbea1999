### The games, settings and statistics that are kept between starts.

store-title = Stored Files
store-damaged = A stored file is damaged ({ $cause }). It is kept as { $file }
store-newer = A newer version of Sudoku wrote { $file }. It is left as it is.
store-beside = { store-newer } This one writes { $ours } instead.
store-in-use = That game is open in another window.
store-unreadable = That game cannot be read.

## Causes, which stand inside a sentence

store-changed = it was cut short or changed
store-no-home = there is no home folder to save in
store-stopped = saving has stopped
