% Those of lib/latin.lp and lib/digit/skyline.lp cover its rules.
