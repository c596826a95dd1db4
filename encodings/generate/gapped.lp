% In: gapped_share(Digits, Cells): there are about so many digits for every so many cells of a line.

#program layout.

setting(digits, Side * Digits / Cells) :- gapped_share(Digits, Cells), side(Side).
