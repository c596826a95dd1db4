fits_words(diagonal_bars, "digits with a diagonal bar between them differ by 1").
fits_words(no_mark(diagonal_consecutive), "digits that share only a corner, and have no bar, do not differ by 1").
