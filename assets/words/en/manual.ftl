### The manual's window, and what the program adds to the pages of manual.md.

manual-title = Manual
manual-pages = Pages
manual-copy-page = Copy This Page
manual-copy-example = Copy the Example
manual-copied = Copied
# $help is the sentence that says what a menu item does.
manual-item-with-key = { $help } Key: { $key }.
# A row of a table, as it is copied.
manual-term = { $term }: { $text }
manual-technique = { $family }  ·  Rating { $rating }
manual-example = Example
