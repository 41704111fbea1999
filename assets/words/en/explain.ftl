### The `explain` command. The steps themselves are in step.ftl.

explain-rating = Rating { $rating } ({ $technique }).
explain-glossary = A cell's marks are the digits that it can still take. A line is a row or a column.
# $text is the technique's idea, or else the first page of the step.
explain-step = { $number }. { $technique } ({ $rating }): { $text }
explain-solved = Solved: { $grid }
explain-stuck = No technique goes further than this: { $grid }
explain-no-step = No such step here.
