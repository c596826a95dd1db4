fits_words(nabner_lines, "any two digits on a nabner line differ by at least 2").
