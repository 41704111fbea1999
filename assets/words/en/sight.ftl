### How a variant's rules keep a digit out of a cell. The arguments are as in step.ftl.

## On a board whose houses no short list has. $kinds is a choice: "row, column, box or extra region".

sight-houses = On this board, a house is any { $kinds }, and each needs every digit once.
sight-idea = { $idea } { $houses }

## What joins two cells

sight-way-house =
    { $kind ->
        [row] a row
        [column] a column
        [region] a region
        [diagonal] a diagonal
        [extra] an extra region
        [group] a disjoint group
       *[box] a box
    }
sight-way-rule =
    { $kind ->
        [anti-knight] a knight's move
        [anti-king] a king's move
        [cage] a cage
        [extra-region] an extra region
        [disjoint-groups] a disjoint group
       *[region] a region
    }
# A digit has $count places. $ways is a choice of the two messages above.
sight-seen =
    { $count ->
        [one] That rules it out of { $cells }, by { $ways }.
       *[other] Whichever it is, it rules the digit out of { $cells }, by { $ways }.
    }
sight-further =
    { $kind ->
        [anti-knight] The { $digit } in { $cell } is a knight's move from { $cells }, which cannot be { $digits } too.
        [anti-king] The { $digit } in { $cell } is a king's move from { $cells }, which cannot be { $digits } too.
        [non-consecutive] The { $digit } in { $cell } is next to { $cells }, where { $digits } would be consecutive.
        [no-ratio] The { $digit } in { $cell } is next to { $cells }, where { $digits } would need a black dot.
        [no-xv] The { $digit } in { $cell } is next to { $cells }, where { $digits } would need an X or a V.
       *[other] The { $digit } in { $cell } shares { sight-way-rule } with { $cells }, which cannot be { $digits } too.
    }

## Singles

sight-blockers =
    { $count ->
        [one] The { $digit } in { $houses } rules out part of it.
       *[other] The { $digit }s in { $houses } rule out part of it.
    }
sight-region-has = It lies in { $house }, which has { $digits }.
sight-parity =
    { $kind ->
        [odd] { $count ->
                [one] { CAPITAL($cells) } has a grey circle, so it is odd.
               *[other] { CAPITAL($cells) } have grey circles, so they are odd.
            }
       *[even] { $count ->
                [one] { CAPITAL($cells) } has a grey square, so it is even.
               *[other] { CAPITAL($cells) } have grey squares, so they are even.
            }
    }
sight-no-room = { CAPITAL($name) } leaves no room for { $digits } in { $cells }.
sight-unmarked = The marks of { $cells } no longer have { $digits }.
sight-one-cell = That leaves one cell.
