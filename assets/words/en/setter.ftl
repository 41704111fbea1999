### Why no new puzzle can be as it was asked for. $technique and $symmetry are names as they are typed: x-wing, quarter.

setter-no-size = there is no size { $size }: the sizes are 4, 6, 9, 12, 16 and 25
setter-no-technique = there is no technique "{ $name }": the nearest is { $nearest }
setter-level-and-givens = a level has its own number of givens: ask for only one

setter-too-many-givens = a { $side }×{ $side } puzzle has at most { $most } givens
setter-too-few-givens = a { $side }×{ $side } puzzle needs at least { $fewest } givens to have one solution
setter-fewer-givens-than-known = no { $side }×{ $side } puzzle with one solution is known that has fewer than { $fewest } givens
setter-asymmetric = the { $symmetry } symmetry cannot place { $count } givens on a { $side }×{ $side } board: try { $nearest }
setter-too-many-for-minimal = no minimal { $side }×{ $side } puzzle with as many as { $count } givens is known

setter-never-needed = no { $side }×{ $side } puzzle needs { $technique }
setter-never-easiest = no puzzle is known in which { $technique } is the easiest step: an easier technique does its work
setter-above-band = { $technique } is rated { $rating }, so a puzzle rated up to { $top } never needs it

## $band is one of the three names of a band of ratings.

setter-band-one = { $rating }
setter-band-from = { $low } or more
setter-band-between = { $low }..{ $high }
setter-backwards = the rating { $high }..{ $low } runs backwards: write { $low }..{ $high }
setter-outside-level = no { $level } puzzle is rated { $band }: leave the level out
setter-no-such-rating = no { $side }×{ $side } puzzle is rated { $band }
setter-no-such-rating-with = no { $side }×{ $side } puzzle with { $count } givens is rated { $band }

## The time has run out.

setter-too-rare = timed out: no new puzzle in { $seconds } s, as such puzzles are rare or do not exist
setter-only-repeats = timed out: no new puzzle in { $seconds } s, only repeats of the { $count } already made
