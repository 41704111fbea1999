### Sums of cells, and the combinations of a cage. $digits is one combination, such as 149.

# $open counts the selected cells whose share is not known yet.
sums-tally =
    { $open ->
        [0] Sum { $sum }
        [one] Sum { $sum } + 1 cell
       *[other] Sum { $sum } + { $open } cells
    }
sums-cage =
    { $sum } in { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
sums-title = Cage Combinations
sums-button = Cage
sums-no-cage = Select a cage with a sum to see its combinations.
sums-none-left = No combination fits its values and marks.
sums-combination = Combination { $digits }
sums-combination-tip = Click to strike out or bring back. Tab picks one, and Enter strikes it
sums-picked = Combination { $digits }, { $number } of { $count }. Enter strikes it out
sums-picked-struck = Combination { $digits }, { $number } of { $count }, struck out. Enter brings it back
sums-struck = Struck out { $digits }
sums-restored = { $digits } is back
