### The names of cells and houses, as they stand inside a sentence.

place-cell = row { $row }, column { $column }
# One of the two is a single line, and the other may be several: "row 5, columns 2 and 8".
place-cells = { $rows }, { $columns }

place-row = row { $number }
place-column = column { $number }
# $numbers is a list: "1 and 3".
place-rows = rows { $numbers }
place-columns = columns { $numbers }
# $numbers is a choice: "1 or 3".
place-any-row = row { $numbers }
place-any-column = column { $numbers }

# The boxes of a 9×9 board, numbered in reading order.
place-box =
    { $number ->
        [1] the top-left box
        [2] the top-middle box
        [3] the top-right box
        [4] the middle-left box
        [5] the centre box
        [6] the middle-right box
        [7] the bottom-left box
        [8] the bottom-middle box
       *[9] the bottom-right box
    }
place-box-at = the box that starts at { $cell }
place-region = the region that starts at { $cell }
place-falling-diagonal = the diagonal from the top left
place-rising-diagonal = the diagonal from the top right
place-extra-region = the extra region that starts at { $cell }
# The cells that have the same place in their boxes.
place-group = the disjoint group of { $cell }

place-kind =
    { $kind ->
        [row] row
        [column] column
        [region] region
        [diagonal] marked diagonal
        [extra] extra region
        [group] disjoint group
       *[box] box
    }
