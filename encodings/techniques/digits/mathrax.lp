% Those of lib/latin.lp and modifiers/mathrax.lp cover its rules.
