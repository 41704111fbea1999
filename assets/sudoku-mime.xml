<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku-puzzle">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sudoku-studio"/>
    <glob pattern="*.sdk"/>
  </mime-type>
  <mime-type type="application/x-sudoku-game">
    <comment>Saved Sudoku game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sudoku-studio"/>
    <glob pattern="*.su"/>
  </mime-type>
</mime-info>
