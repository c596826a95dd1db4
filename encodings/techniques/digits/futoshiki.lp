% Those of lib/latin.lp and lib/clue/order.lp cover its rules.
