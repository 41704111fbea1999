### The `explain` command. The steps themselves are in step.ftl.

explain-rating = Rating { $rating } ({ $technique }).
# $board is as in step.ftl. The ideas of the techniques speak of the classic board.
explain-glossary =
    { $board ->
       *[boxes] { explain-terms }
        [boxes-more] { explain-terms }
        [regions-more] { explain-terms }
        [regions] { explain-terms } { explain-regions }
        [boxes-diagonals] { explain-terms } { explain-diagonals }
        [regions-diagonals] { explain-terms } { explain-regions } { explain-diagonals }
    }
explain-terms = A cell's marks are the digits that it can still take. A line is a row or a column.
explain-regions = On this board, the regions take the place of boxes.
explain-diagonals = The two long diagonals need each digit once too.
# $text is the technique's idea, or else the first page of the step.
explain-step = { $number }. { $technique } ({ $rating }): { $text }
explain-solved = Solved: { $grid }
explain-stuck = No technique goes further than this: { $grid }
explain-no-step = No such step here.
explain-own-rules = The rules that could be read go no further than this, so the setter's own rules are needed: { $grid }
# On standard error, once, after `rate` has rated a variant.
explain-own-scale = ratings of variants are on our own scale, and do not compare with those of Sudoku Explainer
