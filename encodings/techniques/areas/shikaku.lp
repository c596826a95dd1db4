#program technique.

sized_box(Source, Box) :- printed(cell(Source), Size), clue_box(Source, Box, Size).
