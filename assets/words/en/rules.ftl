### The ways in which a puzzle can differ from classic Sudoku.

## Names. A box has $height rows and $width columns.

rules-boxes = { $height }×{ $width } boxes
rules-jigsaw = jigsaw
rules-diagonals = X
rules-further-peers = further peers
rules-sukaku = Sukaku

## Each rule, told to the player

rules-boxes-stated = Each box is { $height } rows high and { $width } columns wide.
rules-jigsaw-stated = Each outlined region holds every digit once.
rules-diagonals-stated = Both diagonals hold every digit once.
rules-further-peers-stated = Some cells must differ though they share no row, column or box.
rules-sukaku-stated = Each cell takes one of the digits that it starts with.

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
rules-twice = the boxes are given twice
rules-no-boxes = a { $side }×{ $side } board needs its regions
