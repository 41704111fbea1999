### On a sheet in black and white, a letter stands for each colour of a setter's drawing.

# $hues is a list of drawing-hue.
drawing-hues = Letters stand for colours: { $hues }.
drawing-hue =
    { $hue ->
        [red] { $letter } red
        [orange] { $letter } orange
        [brown] { $letter } brown
        [yellow] { $letter } yellow
        [green] { $letter } green
        [turquoise] { $letter } turquoise
        [blue] { $letter } blue
        [purple] { $letter } purple
       *[pink] { $letter } pink
    }
# One or two letters, different for each colour.
drawing-hue-letter =
    { $hue ->
        [red] R
        [orange] O
        [brown] Br
        [yellow] Y
        [green] G
        [turquoise] T
        [blue] B
        [purple] P
       *[pink] Pk
    }
