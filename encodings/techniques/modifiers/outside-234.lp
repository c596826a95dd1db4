% Those of lib/digit/among.lp cover its rule.
