### The ways in which a puzzle can differ from classic Sudoku.

## Names. A box has $height rows and $width columns.

rules-boxes = { $height }×{ $width } boxes
rules-jigsaw = jigsaw
rules-diagonals = X
rules-boxless = no boxes
rules-one-diagonal = diagonal
rules-unread = own rules
rules-kind =
    { $kind ->
        [sukaku] Sukaku
        [region] regions
        [extra-region] extra regions
        [disjoint-groups] disjoint groups
        [anti-knight] anti-knight
        [anti-king] anti-king
        [non-consecutive] non-consecutive
        [no-ratio] all black dots
        [no-xv] all X and V
        [cage] killer
        [odd] odd
        [even] even
        [minimum] minimum
        [maximum] maximum
        [difference] white dots
        [ratio] black dots
        [xv] XV
        [quadruple] quadruples
        [clone] clones
        [arrow] arrow
        [double-arrow] double arrow
        [little-killer] little killer
        [sandwich] sandwich
        [x-sum] X-sums
        [skyscraper] skyscrapers
        [row-indexer] row indexers
        [column-indexer] column indexers
        [box-indexer] box indexers
        [thermo] thermo
        [slow-thermo] slow thermo
        [palindrome] palindrome
        [between] between lines
        [lockout] lockout
        [renban] renban
        [nabner] nabner
        [whispers] whispers
        [region-sum] region sums
        [entropic] entropic
        [modular] modular
        [zipper] zipper
       *[other] { $kind }
    }

## Each rule, told to the player

rules-boxes-stated = Each box is { $height } rows high and { $width } columns wide.
rules-jigsaw-stated = Each outlined region holds every digit once.
rules-diagonals-stated = Both diagonals hold every digit once.
rules-boxless-stated = There are no boxes.
rules-one-diagonal-stated = The marked diagonal holds every digit once.
rules-unread-stated = The setter has further rules, which are not checked.
rules-kind-stated =
    { $kind ->
        [sukaku] Each cell takes one of the digits that it starts with.
        [region] No digit repeats in an outlined region.
        [extra-region] No digit repeats in a shaded region.
        [disjoint-groups] Cells at the same place in their boxes differ.
        [anti-knight] Cells a knight's move apart differ.
        [anti-king] Cells that touch at a corner differ.
        [non-consecutive] Cells side by side are not consecutive, unless a dot joins them.
        [no-ratio] Every possible black dot is shown.
        [no-xv] Every possible X and V is shown.
        [cage] No digit repeats in a cage, and its digits add up to the number in its corner.
        [odd] A grey circle holds an odd digit.
        [even] A grey square holds an even digit.
        [minimum] A grey cell with arrows pointing in is lower than the cells that they come from.
        [maximum] A grey cell with arrows pointing out is higher than the cells that they point to.
        [difference] Digits joined by a white dot differ by 1, or by the number in it.
        [ratio] Of digits joined by a black dot, one is double the other, or that many times as it says.
        [xv] Digits joined by an X add up to 10, and by a V to 5.
        [quadruple] The digits in a circle stand in the cells around it.
        [clone] Shaded areas with the same letter hold the same digits in the same places.
        [arrow] The digits along an arrow add up to the number in its circle.
        [double-arrow] The digits between two circles add up to the same as those circles.
        [little-killer] A number with an arrow is the sum of the diagonal that it points along. Digits may repeat.
        [sandwich] A number outside is the sum of the digits between the 1 and the { $side } in its row or column.
        [x-sum] A circled number outside is the sum of the first X digits from there, where X is the first digit.
        [skyscraper] A number in a square outside counts the digits from there that are higher than all before them.
        [row-indexer] A row indexer's digit is the row in which its column has the number of the indexer's own row.
        [column-indexer] A column indexer's digit is the column in which its row has the number of the indexer's own column.
        [box-indexer] A box indexer's digit is the place in its box that has the number of the indexer's own place.
        [thermo] Digits rise along a thermometer from its bulb.
        [slow-thermo] Digits never fall along a slow thermometer from its bulb.
        [palindrome] A palindrome line reads the same from both ends.
        [between] The digits on a between line lie strictly between those in its two circles.
        [lockout] A line's two diamonds differ by at least { $number }, and its other digits lie outside their range.
        [renban] A renban line holds consecutive digits in any order.
        [nabner] No two digits on a nabner line are equal or consecutive.
        [whispers] Neighbours on a whisper line differ by at least { $number }.
        [region-sum] Box borders cut a region sum line into parts with equal sums.
        [entropic] Any three cells in a row on an entropic line hold a low, a middle and a high digit.
        [modular] Any three cells in a row on a modular line leave different remainders when divided by 3.
        [zipper] Digits equally far from the middle of a zipper line have the same sum: the middle digit, if there is one.
       *[other] { $kind }
    }

## Rules that cannot be

rules-bad-boxes = no board has boxes of { $height }×{ $width } cells
rules-bad-map = the regions cover { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }, not { $wanted }
rules-bad-region = the region at { $cell } has { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }, not { $wanted }
rules-unknown = '{ $word }' is no rule that this version knows
rules-bad-value = the rule '{ $rule }' does not fit a { $side }×{ $side } board
rules-bad-place = '{ $cells }' is no cell or straight run of cells on a { $side }×{ $side } board
rules-bad-board = the rule '{ rules-kind }' does not fit this board
rules-bad-cells = the cells from { $cell } on do not fit the rule '{ rules-kind }'
rules-no-cells = the rule '{ rules-kind }' has no cells
rules-bad-numbers = the clue at { $cell } does not fit the rule '{ rules-kind }'
rules-twice = the boxes are given twice
rules-no-boxes = a { $side }×{ $side } board needs its regions
