%* genre
title: Top Heavy
aliases: [Top-Heavy Number Place]
rules: Where one digit stands directly above another, the upper one is greater.
size: {default: 6}
boards: {with: [square cells]}
*%
% In:  setting(digits, Greatest); clues cell(Cell).
% Out: value(Cell, Digit).

#include "../lib/gapped.lp".
#include "../lib/steps.lp".

stepping((1,0)).

% A digit that stands directly above another is the greater one.
:- next(Upper, (1,0), Lower), value(Upper, Digit), value(Lower, Other), Digit < Other.

%gpasp #include "../generate/top-heavy.lp".
