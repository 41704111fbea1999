### The Tutor's reasoning.
###
### $cell, $cells, $house and $houses are names from place.ftl, and $digit and $digits are the board's own symbols.
### Some arguments are never shown, but choose words. The step-word messages do so for English. A language that must
### bend a whole sentence selects on them in that sentence.

## Words that an argument chooses

# $kind is the kind of one house.
step-word-kind =
    { $kind ->
        [row] row
        [column] column
        [region] region
        [diagonal] diagonal
        [extra] extra region
        [group] disjoint group
       *[box] box
    }
# $board says which houses the board has, besides rows and columns.
step-word-box =
    { $board ->
        [regions] region
        [regions-diagonals] region
        [regions-more] region
       *[boxes] box
    }
step-word-any-house =
    { $board ->
        [regions] row, column or region
        [boxes-diagonals] row, column, box or diagonal
        [regions-diagonals] row, column, region or diagonal
        [boxes-more] house
        [regions-more] house
       *[boxes] row, column or box
    }
step-word-line-or-box =
    { $board ->
        [regions] a line or a region
        [boxes-diagonals] a line, a box or a diagonal
        [regions-diagonals] a line, a region or a diagonal
        [boxes-more] a house
        [regions-more] a house
       *[boxes] a line or a box
    }
step-word-count =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
step-word-all =
    { $count ->
        [2] both
       *[other] all { step-word-count }
    }
# What is said of a digit and one cell, or of a digit and a choice of cells.
step-word-claim =
    { $claim ->
       *[is] { $cells } is { $digit }
        [is-not] { $cells } is not { $digit }
        [is-in] { $digit } is in { $cells }
        [is-not-in] { $digit } is not in { $cells }
    }
step-word-other-claim =
    { $other_claim ->
       *[is] { $other_cells } is { $other_digit }
        [is-in] { $other_digit } is in { $other_cells }
    }

## Any step

# A link of a chain, after the number of its arrow.
step-numbered = ({ $number }) { $sentence }
# $idea is from idea.ftl, which speaks of the classic board.
step-any-idea =
    { $board ->
       *[regions] { $idea } On this board, the regions take the place of boxes.
        [boxes-diagonals] { $idea } On this board, the two long diagonals need each digit once too.
        [regions-diagonals] { $idea } On this board, the regions take the place of boxes, and the two long diagonals need each digit once too.
    }
step-any-look = Look at { $houses }.
step-any-look-for = Look at where { $digit } can go in { $houses }.
step-any-place = So { $cell } is { $digit }.
# $placements is a list of the next message.
step-any-place-several = So { $placements }.
step-any-placement = { $cell } is { $digit }
step-any-remove = Remove { $digits } from { $cells }.
# One of $count cells, just named, has the digit. The $cell_count cells that see them all lose it.
step-any-in-line =
    { $cell_count ->
        [one] { CAPITAL($cells) } shares a line with { step-word-all }, so it cannot be { $digits }.
       *[other] { CAPITAL($cells) } each share a line with { step-word-all }, so they cannot be { $digits }.
    }
step-any-in-sight =
    { $cell_count ->
        [one] { CAPITAL($cells) } shares { step-word-line-or-box } with { step-word-all }, so it cannot be { $digits }.
       *[other] { CAPITAL($cells) } each share { step-word-line-or-box } with { step-word-all }, so they cannot be { $digits }.
    }

## Singles

step-single-full-house = { CAPITAL($house) } has one empty cell left, and lacks only { $digit }.
step-single-where = Where can { $digit } go in { $house }?
# $count values rule the digit out, each through one of $houses.
step-single-by-values =
    { $count ->
        [one] The { $digit } in { $houses } rules out every empty cell but one.
       *[other] The { $digit }s in { $houses } rule out every empty cell but one.
    }
step-single-by-both =
    { $count ->
        [one] It has been removed from the marks of { $cells }, and the { $digit } in { $houses } rules out every other empty cell but one.
       *[other] It has been removed from the marks of { $cells }, and the { $digit }s in { $houses } rule out every other empty cell but one.
    }
step-single-by-marks = It has been removed from the marks of { $cells }, which leaves one empty cell.
step-single-look = Look at the cells of { $house }, one at a time.
step-single-what = What can go in { $cell }?
step-single-house-has = Its { step-word-kind } has { $digits }.
step-single-diagonal-has = It lies on { $house }, which has { $digits }.
step-single-removed =
    { $count ->
        [one] From its marks, { $digits } has been removed.
       *[other] From its marks, { $digits } have been removed.
    }
step-single-only = That leaves only { $digit }.

## Pointing, claiming and basic fish

step-locked-places = In { $house }, the digit { $digit } can go only in { $cells }.
step-locked-cover = Whichever it is, that is also the { $digit } of { $house }, so the rest of that { step-word-kind } cannot have one.
step-locked-neighbour = { CAPITAL($house) } needs its own { $digit }.
step-locked-one-left = With { $cells } ruled out, it has one place left.
step-locked-fish = In { $bases }, the digit { $digit } can go only in { $covers }.
step-locked-fish-needs =
    { $kind ->
       *[row] Each of these { step-word-count } rows needs a place for it, and no two can use the same column.
        [column] Each of these { step-word-count } columns needs a place for it, and no two can use the same row.
    }
step-locked-fish-supplies =
    { $kind ->
       *[row] So between them they supply the { $digit } of each of those { step-word-count } rows, and no other cell in those rows can have it.
        [column] So between them they supply the { $digit } of each of those { step-word-count } columns, and no other cell in those columns can have it.
    }

## Naked and hidden sets

step-set-naked = In { $house }, { $cells } can each hold only { $digits }.
step-set-pair = One takes the { $digit } and the other the { $other_digit }, so no other cell in { $house } can have either.
step-set-locked-pair = One takes the { $digit } and the other the { $other_digit }, so no other cell in { $house } or in { $other_house }, where they also lie, can have either.
step-set-larger = These { step-word-count } cells need { step-word-count } different digits and use them all up, so no other cell in { $house } can have any of them.
step-set-locked-larger = These { step-word-count } cells need { step-word-count } different digits and use them all up, so no other cell in { $house } or in { $other_house }, where they also lie, can have any of them.
step-set-hidden = In { $house }, the digits { $digits } can go only in { $cells }.
step-set-filled = These { step-word-count } digits fill those { step-word-count } cells, so nothing else fits there.
step-set-one-left = That leaves { $digit } just one place in { $house }.

## Aligned pairs and triples

# An item of the lists of cells below.
step-aligned-cell = { $cell } ({ $digits })
step-aligned-take = Take { $cells } together.
step-aligned-watchers =
    { $cell_count ->
        [one] { CAPITAL($cells) } shares { step-word-line-or-box } with { step-word-all }, and it must keep a digit.
       *[other] { CAPITAL($cells) } each share { step-word-line-or-box } with { step-word-all }, and each must keep a digit.
    }
step-aligned-case =
    { $count ->
        [one] If { $cell } were { $digit }, what could { $cells } be?
       *[other] If { $cell } were { $digit }, what could { $cells }, in that order, be?
    }
step-aligned-empties = Taking { $choices } would leave nothing for { $cell }.
step-aligned-all-repeat = Every choice would repeat a digit in { step-word-line-or-box }.
step-aligned-rest-repeat = Any other choice would repeat a digit in { step-word-line-or-box }.
step-aligned-nothing = Nothing works, so { $cell } cannot be { $digit }.

## Skyscrapers, kites, turbot fish and empty rectangles

step-turbot-places = The digit { $digit } has just two places in { $house }, and just two in { $other_house }.
step-turbot-first = If { $cell } is not { $digit }, { $other_cell } must be.
step-turbot-second = Then { $cell }, in the same { step-word-kind }, is not, so { $other_cell } must be.
step-turbot-ends = Either way, { $cell } or { $other_cell } is { $digit }.
step-turbot-second-kite = The same two cells of { $house } tie a second kite.
step-turbot-cross = In { $house }, every place for { $digit } lies on { $line } or { $other_line }.
step-turbot-two-places = In { $house }, the digit has just two places.
step-turbot-far = If it goes in { $cell }, that rules it out of { $other_cell }.
step-turbot-near = If it goes in { $cell }, the { step-word-box } cannot have its { $digit } on { $line } and must have it on { $other_line }, which rules it out of the same cell.
step-turbot-ruled-out = Either way, { $cell } cannot be { $digit }.
step-turbot-second-line = The same { step-word-box } works with a second line.

## Wings

step-wing-look = Look at the cells with few marks in { $houses }.
step-wing-pivot = { CAPITAL($cell) } is { $digits }.
step-wing-case = If it is { $other_digit }, { $cell } ({ $digits }) must be { $digit }.
step-wing-one-of-two = Either way, one of those two cells is { $digit }.
step-wing-itself = Otherwise it is { $digit } itself.
step-wing-one-of-three = In every case, one of these three cells is { $digit }.
step-wing-look-for-twins = Then look for two cells with the same two marks.
step-wing-twins = { CAPITAL($cell) } and { $other_cell } can each hold only { $digits }.
step-wing-bridge = In { $house }, the digit { $digit } has just two places.
step-wing-first = If it goes in { $cell }, then { $other_cell } cannot be { $other_digit } and must be { $digit }.
step-wing-second = If it goes in { $cell }, then { $other_cell } must be { $digit } for the same reason.
step-wing-one-twin = Either way, one of the two cells is { $digit }.

## Uniqueness. A "way out" is a mark outside the pattern that would give two solutions.

step-unique-look = Look at the digits { $digits } in { $houses }.
step-unique-rectangle = { CAPITAL($rows) } cross { $columns } in a rectangle of four cells, in two boxes.
step-unique-loop = Take these { step-word-count } cells: { $cells }.
step-unique-two-each = Every row, column and box that has one of them has two.
step-unique-filled = Some are filled, but none is a given.
step-unique-marks-gone = Some marks are gone, but none of the cells is a given.
step-unique-swap = If they ended up holding only { $digits }, the two digits could be swapped to make a second solution.
step-unique-needs-exit = This puzzle has only one, so at least one of these cells needs a way out: some other digit.
step-unique-bug-look = Nearly every empty cell has two marks.
# An item of $exits below.
step-unique-exit = the { $digits } in { $cell }
step-unique-bug = Without { $exits }, every empty cell would have two marks, and every mark would appear exactly twice in its row, column and box.
step-unique-bug-swap = Any solution of such a board gives a second one, by taking the other mark in every cell.
step-unique-bug-needs-exit =
    { $count ->
        [one] This puzzle has only one solution, so it needs a way out: that mark must be true.
       *[other] This puzzle has only one solution, so it needs a way out: one of those marks must be true.
    }
step-unique-one-cell = Only { $cells } has a way out, so it must be { $digits }.
step-unique-one-digit = The only way out is the { $digits } in { $cells }, so one of those cells is { $digits }.
step-unique-either = So { $cells } must be { $digits }.
step-unique-count-with = Count whichever it is with { $cells }, which can hold only { $digits }.
step-unique-naked-set = That makes { step-word-count } cells of { $house } for the { step-word-count } digits { $digits }, so they use them up, and the rest of { $house } cannot have them.
step-unique-at-most-one = So { $cells } must be { $digits }, and those two cells take at most one of the digits { $other_digits }.
step-unique-hidden-set =
    { $count ->
        [one] Elsewhere in { $house }, those digits fit only { $cells }, so that cell must take the other.
       *[other] Elsewhere in { $house }, those digits fit only { $cells }, so the rest fill those cells.
    }
step-unique-exits = The only ways out are { $exits }.
step-unique-confined = But the { $digit } of { $house } fits only those same two cells.
step-unique-no-room = So one of them takes the { $digit } and the other its way out, which leaves no room for anything else.
step-unique-parallel = In { $houses }, the digit { $digit } fits only the rectangle, so it goes in two opposite corners.
step-unique-wrong-corners = If it went in { $cells }, the other two corners would both be { $digits }, and there would be no way out.
step-unique-corner = In { $houses }, the digit { $digit } fits only the rectangle.
# $digits are the rectangle's two: $digit and $other.
step-unique-wrong-corner = If { $cell } were { $other }, the two corners in line with it would both be { $digit }, and { $opposite } ({ $digits }) would be { $other }.
step-unique-no-exit = There would be no way out.

## Fish with fins. $bases need the digit, and $covers hold their places for it.

step-fish-needs = { CAPITAL($bases) } each need one { $digit }.
step-fish-second = They make a second fish too.
step-fish-covered =
    { $count ->
        [0] All their places for { $digit } lie in { $covers }.
        [one] Their places for { $digit } lie in { $covers }, but for an extra one, a fin: { $fins }.
       *[other] Their places for { $digit } lie in { $covers }, but for extra ones, the fins: { $fins }.
    }
step-fish-shared = A { $digit } in { $cells } would serve two of them at once, so that counts as a fin.
step-fish-supplies =
    { $fin_count ->
        [0] So those { step-word-count } { $digit }s go one each to { $covers }, which then have no room for another.
        [one] If the fin is not { $digit }, those { step-word-count } { $digit }s go one each to { $covers }, which then have no room for another.
       *[other] If no fin is { $digit }, those { step-word-count } { $digit }s go one each to { $covers }, which then have no room for another.
    }
step-fish-uses-two = None can be in { $cells }, where it would use up two of them.
step-fish-fin-in-house =
    { $fin_count ->
        [one] If the fin is { $digit }, it rules out the rest of { $house }.
       *[other] If a fin is { $digit }, it rules out the rest of { $house }.
    }
step-fish-fin-in-sight =
    { $fin_count ->
        [one] If the fin is { $digit }, it rules out the rest of { step-word-own-houses }.
       *[other] If a fin is { $digit }, it rules out the rest of { step-word-own-houses }.
    }
step-word-own-houses =
    { $board ->
        [regions] its row, column and region
        [boxes-diagonals] its row, column and box, and of any long diagonal that it lies on
        [regions-diagonals] its row, column and region, and of any long diagonal that it lies on
        [boxes-more] its houses
        [regions-more] its houses
       *[boxes] its row, column and box
    }
step-fish-ruled-out = Either way, { $digit } cannot go in { $cells }.

## Colouring

step-word-colour =
    { $colour ->
       *[1] first
        [2] second
        [3] third
        [4] fourth
    }
step-word-other-colour =
    { $other_colour ->
       *[2] second
        [3] third
        [4] fourth
    }
step-colour-look =
    { $board ->
        [regions] Look at the rows, columns and regions that have just two places for { $digit }.
        [boxes-diagonals] Look at the rows, columns, boxes and diagonals that have just two places for { $digit }.
        [regions-diagonals] Look at the rows, columns, regions and diagonals that have just two places for { $digit }.
        [boxes-more] Look at the houses that have just two places for { $digit }.
        [regions-more] Look at the houses that have just two places for { $digit }.
       *[boxes] Look at the rows, columns and boxes that have just two places for { $digit }.
    }
step-colour-arrows = Each arrow joins the only two places for { $digit } in a { step-word-any-house }, so exactly one of its ends is { $digit }.
step-colour-opposite = Give the ends opposite colours.
step-colour-second-network = Colour a second network of such pairs in the same way.
step-colour-has = The { step-word-colour } colour has { $cells }.
step-colour-one-true = One of these colours is true: all its cells are { $digit }, and none of the other's.
step-colour-twice = { CAPITAL($cells) } both have the first colour, and both lie in { $house }.
step-colour-first-false = They cannot both be { $digit }, so the first colour is the false one.
step-colour-clash = { CAPITAL($cell) } has the first colour, { $other_cell } has the { step-word-other-colour }, and both lie in { $house }.
step-colour-third-false = So if the first colour is true, the third is false.
step-colour-fourth-false = So the fourth would be false too, but one of the two is true.
step-colour-cornered = The first colour is false.
step-colour-not-both = So those colours are not both true, and the second or the fourth must be.
step-colour-trap = { CAPITAL($target) } shares { $house } with the { step-word-colour } colour at { $cell }, and { $other_house } with the { step-word-other-colour } colour at { $other_cell }.
step-colour-ruled-out = Whichever colour is true, it cannot be { $digit }.
step-colour-also = Both colours also rule out { $cells }.

## Templates

step-template-look = Look at where { $digit } can go, all over the board.
step-template-taken = Templates of the other digits fill { $cells }, so { $digit } cannot go there.
step-template-task =
    { $board ->
        [regions] Find each way to place the missing { $digit }s on their marks, one in every row, column and region.
        [boxes-diagonals] Find each way to place the missing { $digit }s on their marks, one in every row, column, box and diagonal.
        [regions-diagonals] Find each way to place the missing { $digit }s on their marks, one in every row, column, region and diagonal.
        [boxes-more] Find each way to place the missing { $digit }s on their marks, one in every house.
        [regions-more] Find each way to place the missing { $digit }s on their marks, one in every house.
       *[boxes] Find each way to place the missing { $digit }s on their marks, one in every row, column and box.
    }
step-template-many = There are a great many.
step-template-ways =
    { $count ->
        [one] There is just one.
       *[other] There are { step-word-count }.
    }
step-template-only-way = It has { $digit } in { $cells }.
step-template-one-way = One of them has { $digit } in { $cells }.
step-template-way = Way { $number } has { $digit } in { $cells }.
step-template-solution = The solution's { $digit }s lie in such a way.
step-template-always = Every way uses { $cells }.
step-template-never = No way uses { $cells }: with { $digit } there, the other { $digit }s cannot all be placed.

## Sue de Coq

step-coq-core = Where { $line } crosses { $house }, { $cells } have the marks { $digits }.
step-coq-add = In the same { step-word-kind }, add { $cells }, with { $digits }.
step-coq-need = These { step-word-count } cells need { step-word-count } digits.
step-coq-once =
    { $count ->
        [one] The { $digits } can come only once, as all its marks here lie in { $house }.
       *[other] { $digits } can come only once each, as all their marks here lie in { $house }.
    }
step-coq-once-in-both =
    { $count ->
        [one] The { $digits } can come only once, as all its marks here lie in both.
       *[other] { $digits } can come only once each, as all their marks here lie in both.
    }
step-coq-twice = { $digits } can come twice: once in the { step-word-kind } and once in the { step-word-box }.
step-coq-all-used = That makes just { step-word-count }, so all are used.
step-coq-ruled-out = No other cell of { $line } can be { $digits }, and no other cell of the { step-word-box } can be { $other_digits }.

## Almost locked sets, which are lettered from A

step-word-digit-count =
    { $digit_count ->
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $digit_count }
    }
step-als-look = Each has some cells with just one more digit than cells.
step-als-cell = Set { $set } is a single cell, { $cells }, which is { $digits }.
step-als-cells = Set { $set } is { $cells }: { step-word-count } cells of one { step-word-kind } with { step-word-digit-count } digits, { $digits }.
step-als-spares-one = It can do without only one of them.
step-als-suppose = Suppose that set A has no { $digit }.
step-als-then = Then it has { $digit }.
step-als-rivals-in-house = All the { $digit }s of sets { $other_set } and { $set } lie in { $house }, so only one of the two can have it.
step-als-rivals = The { $digit }s of sets { $other_set } and { $set } rule each other out, so only one of the two can have it.
step-als-forced = So set { $set } has no { $other_digit }, and must have { $digit }.
step-als-either-end = So set A or set { $set } has { $digit }.
step-als-sees-both = A cell that shares a { step-word-any-house } with every { $digit } of both cannot be { $digit }.
step-als-likewise = The same goes for { $digits }.
step-als-stem = The stem is { $cell }.
step-als-stem-digits = It is { $digits }: take each in turn.
step-als-petal = If the stem is { $other_digit }, it rules out every { $other_digit } of set { $set }, which then must have { $digit }.
# $sets is a choice of letters: "A, B or C".
step-als-any-petal = So set { $sets } has { $digit }.
step-als-sees-all = A cell that shares a { step-word-any-house } with every { $digit } of them all cannot be { $digit }.
step-als-pair-in-house = All the { $digit }s of the two sets lie in { $house }, so only one of the two can have it.
step-als-pair = The { $digit }s of the two sets rule each other out, so only one of the two can have it.
step-als-one-each = Neither set can do without both digits, so one takes the { $digit } and the other the { $other_digit }.
step-als-also-uses = Set { $set } also uses { $digits }.
step-als-ruled-out = A mark that would rule out all the places of one of these digits is false.

## Chains and loops

step-chain-look-one-digit = Follow the { $digit }s, starting in { $house }.
step-chain-look = Follow what a missing { $digit } would force, starting in { $house }.
step-chain-suppose = Suppose that { step-word-claim }.
step-chain-still = We still suppose that { step-word-claim }.
step-chain-so-far = So far, { step-word-claim }.
step-chain-peer = So { $cell }, in the same { step-word-kind }, is not { $digit }.
step-chain-same-cell = So that cell is not { $digit }.
step-chain-same-house = So in the same { step-word-kind }, { step-word-claim }.
step-chain-wherever = Wherever it is, { step-word-claim }.
step-chain-other-mark = Then it is { $digit }, its only other mark.
step-chain-other-place =
    { $claim ->
       *[is] Then { $cells } is { $digit }: the only other place for { $digit } in { $house }.
        [is-in] Then { $digit } is in { $cells }: the only other places for { $digit } in { $house }.
    }
step-chain-set = The { step-word-count } cells at { $cells } have only { $digits } between them.
step-chain-bent-set = The { step-word-count } cells at { $cells } have only { $digits } between them, and are so placed that none can repeat.
step-chain-set-needs = Without { $other_digit } they need all the rest, so { step-word-claim }.
step-chain-contradiction = That contradicts the supposition, which must be wrong.
step-chain-so = So { step-word-claim }.
step-chain-either-end = So either { step-word-claim }, or else { step-word-other-claim }.
step-chain-sees-ends = A cell that shares a { step-word-any-house } with each of those cannot be { $digit }.
step-chain-no-other = Either way, that cell has no other digit.
# Here a kind may also be "cell", or "several" where no one house holds them all.
step-chain-rival-of-ends = The { $digit } in { $cell } shares a { step-word-shared } with the first and a { step-word-other-shared } with the second, so either way it is false.
step-word-shared =
    { $kind ->
        [cell] cell
        [several] { step-word-any-house }
       *[other] { step-word-kind }
    }
step-word-other-shared =
    { $other_kind ->
        [cell] cell
        [several] { step-word-any-house }
        [row] row
        [column] column
        [region] region
        [diagonal] diagonal
        [extra] extra region
        [group] disjoint group
       *[box] box
    }
step-chain-loop = That is where we began, so the chain is a loop.
step-chain-backwards = If the supposition is wrong, the loop runs backwards: all that was false on it is true, and all that was true is false.
step-chain-loop-house = Either way, { $digit } is in { $cells }, and so nowhere else in that { step-word-kind }.
step-chain-loop-sight = Either way, { $digit } is in { $cells }, and so in no cell that shares a { step-word-any-house } with each of those.
step-chain-loop-cell = Either way, { $cells } is { $digits }, and nothing else.
step-chain-loop-either = Either { step-word-claim }, or { step-word-other-claim }, so a mark that both rule out is false.
step-chain-loop-sets = Either way, each set of cells loses one of the two digits that link it to the loop, and needs all its others.
step-chain-loop-keeps = That keeps { $digits } inside the sets.

## Remote pairs

step-remote-look = Look at the cells that can hold only { $digits }, from { $house } on.
step-remote-cells = { CAPITAL(step-word-count) } cells can each hold only { $digits }.
step-remote-next = Then { $cell }, in the same { step-word-kind }, is { $digit }.
step-remote-swap = If the first cell is { $digit } instead, they all swap.
step-remote-pair = Either way, { $cells } hold { $digits } between them.
step-remote-ruled-out = A cell that shares a { step-word-any-house } with two such cells can have neither digit.

## Forcing chains

step-forcing-look = See what follows from one of the { $digit }s in { $house }.
step-forcing-look-at-cell = Try each mark of one cell in { $house }.
step-forcing-look-at-house = Try each place for { $digit } in { $house }.
step-forcing-places = In { $house }, { $digit } can go only in { $cells }.
step-forcing-digits = { CAPITAL($cell) } is { $digits }.
step-forcing-both-ways = Either { $cell } is { $digit }, or it is not.
step-forcing-case = Case { $number } of { $count }: suppose that { step-word-claim }.
step-forcing-all-cases = One of the cases must be the true one, and in { step-word-all }, { step-word-claim }.
step-forcing-rules-out = The { $digit } in { $cell } rules out the { $digit } in { $other_cell }, in the same { step-word-kind }.
step-forcing-fills-cell = The { $digit } in { $cell } rules out the { $other_digit } in that cell.
step-forcing-last-digit = With { $digits } gone, { $cell } must be { $digit }.
step-forcing-last-place = Then { $cell } is { $digit }: the last place for it in { $house }.
step-forcing-no-digit = Now { $cell } has no mark left.
step-forcing-no-place = Now { $house } has no place left for { $digit }.
step-forcing-twice = Now one { step-word-kind } has { $digit } twice: in { $cells }.
step-forcing-two-digits = Now { $cell } is both { $digit } and { $other_digit }.
step-forcing-refuted = That cannot be, so the supposition is wrong.
step-forcing-locked = In { $houses }, { $digits } can now go only in { $cells }, and so is locked into one { step-word-kind }.
step-forcing-hidden-pair = In { $houses }, { $digits } can now go only in { $cells }, and so fill those cells.
step-forcing-naked-pair = { CAPITAL($cells) } now have only { $digits } left, and so use up both digits.
step-forcing-x-wing = In { $houses }, { $digits } can now go only in { $cells }, and so takes two opposite corners of that rectangle.
step-word-pattern =
    { $pattern ->
       *[locked] locked digit
        [hidden-pair] hidden pair
        [naked-pair] naked pair
        [x-wing] X-Wing
    }
step-forcing-pattern = That { step-word-pattern } rules out the { $digit } in { $cell }.
step-forcing-same-pattern = The same { step-word-pattern } rules out the { $digit } in { $cell }.
step-forcing-inner = Next comes an inner chain, which holds only while we suppose that { step-word-claim }.
# $removals is a list of the next message.
step-forcing-inner-needs = It works because we have removed { $removals }.
step-forcing-removal = { $digits } from { $cell }
step-forcing-inner-done = The inner chain is done, and we still suppose that { step-word-claim }.
step-forcing-by-inner = By the inner chain, { step-word-claim }.
