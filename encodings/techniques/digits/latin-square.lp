% Those of lib/latin.lp cover its rules.
