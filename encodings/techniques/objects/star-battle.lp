#include "../lib/spaced_counts.lp".

tells_full_counts.
keeping_away("touch").
keeps_away(Cell, Other) :- touching(Cell, Other).
quota_cell(row(Row), (Row, Column); column(Column), (Row, Column)) :- cell((Row, Column)).
quota_cell(region(Region), Cell) :- region(Cell, Region).

% A band is some rows or some columns side by side.
band(band(Axis, First, Last)) :- Axis = (row; column), size(Size, _), First = 1..Size, Last = First..Size, Last - First <= Size/2.
band_line(band(row, First, Last), row(First..Last); band(column, First, Last), column(First..Last)) :- band(band(row, First, Last)).
called(band(Axis, Line, Line), words(Axis, Line)) :- band(band(Axis, Line, Line)).
lines_word(row, "rows"; column, "columns").
called(band(Axis, First, First+1), words(Lines, First, "and", First+1)) :- band(band(Axis, First, First+1)), lines_word(Axis, Lines).
called(band(Axis, First, Last), words(Lines, First, "to", Last)) :- band(band(Axis, First, Last)), lines_word(Axis, Lines), Last > First+1.
covers(Band, Cell) :- band_line(Band, Line), covers(Line, Cell).

#program technique.

quota(Unit, Stars) :- setting(stars, Stars), quota_cell(Unit, _).

star_clears(Star, "the cells round it", Cell) :- sure(shaded(Star)), keeps_away(Star, Cell).
star_clears(Star, words(Unit, "(now full)"), Cell) :- sure(shaded(Star)), quota_cell(Unit, Star), quota_need(Unit, 0), quota_open(Unit, Cell).

% After a star (1): The star at {Star} leaves no room for another in {Unit...or}. So {so}.{~Mark...}
so_not(shaded(Cell)) :- star_clears(Star, Unit, Cell), sure(shaded(Star)).
see(nothing) :- star_clears(Star, Unit, _), Unit = words(Mark, _).
see(shaded(Other)) :- quota_cell(Full, Star), quota_need(Full, 0), quota_cell(Full, Other), sure(shaded(Other)).

open_at(Region, row, Row, (Row, Column); Region, column, Column, (Row, Column)) :- quota_open(region(Region), (Row, Column)).
open_line(Axis, Line) :- open_at(_, Axis, Line, _).
stretches(Region, Axis, First, Last) :- open_at(Region, Axis, _, _),
    First = #min { Line : open_at(Region, Axis, Line, _) }, Last = #max { Line : open_at(Region, Axis, Line, _) }.
band_need(Band, Need) :- band(Band), Band = band(Axis, First, Last), open_line(Axis, First), open_line(Axis, Last),
    Need = #sum { Own, Line : band_line(Band, Line), quota_need(Line, Own) }.
band_holds(Band, Region) :- band_need(Band, _), Band = band(Axis, First, Last), stretches(Region, Axis, From, To), First <= From, To <= Last.
band_meets(Band, Region) :- band_need(Band, _), Band = band(Axis, First, Last), open_at(Region, Axis, Line, _), First <= Line <= Last.
band_held(Band, Stars) :- band_holds(Band, _), Stars = #sum { Own, Region : band_holds(Band, Region), quota_need(region(Region), Own) }.
band_met(Band, Stars) :- band_need(Band, _), Stars = #sum { Own, Region : band_meets(Band, Region), quota_need(region(Region), Own) }.

% The cells that are left for the band's other stars, and those where its regions stick out.
band_rest(Band, Cell) :- band_held(Band, _), Band = band(Axis, First, Last), band_meets(Band, Region), not band_holds(Band, Region),
    open_at(Region, Axis, Line, Cell), First <= Line <= Last.
band_overhang(Band, Cell) :- band_met(Band, Stars), band_need(Band, Need), Stars - Need <= 2, Band = band(Axis, First, Last),
    band_meets(Band, Region), open_at(Region, Axis, Line, Cell), (Line - First) * (Last - Line) < 0.

band_is_full(Band) :- band_need(Band, Need), band_held(Band, Need), band_rest(Band, _).
band_is_drained(Band) :- band_need(Band, Need), band_met(Band, Need), band_overhang(Band, _).
band_width(band(Axis, First, Last), Last - First) :- band_is_full(band(Axis, First, Last)).
band_width(band(Axis, First, Last), Last - First) :- band_is_drained(band(Axis, First, Last)).
narrowest(Band) :- band_width(Band, Width), Width <= Other : band_width(_, Other).

% Regions within a band (4): In {Band}, {Need} [star is|stars are] still missing. Just so many must go to {Region...}, which [has|have] no room elsewhere. So {so}.
so_not(shaded(Cell)) :- band_is_full(Band), narrowest(Band), band_need(Band, Need), band_rest(Band, Cell).
see(Region) :- band_holds(Band, Name), Region = region(Name).
see(Band).

% Band within regions (4): The {Need} [star|stars] still missing in {Band} can come only from {Region...}, which [has|have] no more to give. So {so}.
so_not(shaded(Cell)) :- band_is_drained(Band), narrowest(Band), band_need(Band, Need), band_overhang(Band, Cell).
see(Region) :- band_meets(Band, Name), Region = region(Name).
see(Band).

% A patch is a few cells that are known to hold so many stars.
patch_need(rest(Band), Need - Held) :- band_need(Band, Need), band_held(Band, Held), Need - Held = 1..2.
patch_cell(rest(Band), Cell) :- patch_need(rest(Band), _), band_rest(Band, Cell).
patch_need(overhang(Band), Stars - Need) :- band_need(Band, Need), band_met(Band, Stars), Stars - Need = 1..2.
patch_cell(overhang(Band), Cell) :- patch_need(overhang(Band), _), band_overhang(Band, Cell).

% Two lines side by side are covered by squares of two by two, from one end or from the other.
pair_open(Band, Way, Way * Place, (Row, Column)) :- band_need(Band, _), Band = band(Axis, First, First+1), Way = (1; -1),
    open_at(_, Axis, Line, (Row, Column)), First <= Line <= First+1, Place = Row + Column - Line.
pair_square(Band, Way, Start) :- pair_open(Band, Way, Start, _), Start <= Other : pair_open(Band, Way, Other, _).
pair_skips(Band, Way, Start + 2) :- pair_square(Band, Way, Start).
pair_skips(Band, Way, Place + 1) :- pair_skips(Band, Way, Place), not pair_open(Band, Way, Place, _), size(Size, _), Place < Size * (Way+1) / 2.
pair_square(Band, Way, Place) :- pair_skips(Band, Way, Place), pair_open(Band, Way, Place, _).
patch_need(square(Band, Way, Start), 1) :- pair_square(Band, Way, Start), band_need(Band, Need), #count { Other : pair_square(Band, Way, Other) } = Need.
patch_cell(square(Band, Way, Start), Cell) :- patch_need(square(Band, Way, Start), _), pair_open(Band, Way, Start + (0..1), Cell).

patch_slack(Patch, Cells - Need) :- patch_need(Patch, Need), Cells = #count { Cell : patch_cell(Patch, Cell) }, Cells - Need < 5.
patch_hit(Patch, Cell, Own) :- patch_slack(Patch, _), patch_cell(Patch, Own), open_rival(Own, Cell).
patch_star(Patch, Cell) :- patch_slack(Patch, 0), patch_cell(Patch, Cell).
patch_bars(Patch, Cell) :- patch_slack(Patch, Slack), Slack > 0, patch_hit(Patch, Cell, _), #count { Own : patch_hit(Patch, Cell, Own) } > Slack.

% Leftover of a band (5): In {Band}, {Missing} stars are still missing. {Region...} [has|have] no room elsewhere, and [takes|take] {Held} of them. That leaves {Amount} for {Own...}, so {so}.
so(shaded(Cell)) :- patch_star(rest(Band), Cell), patch_need(rest(Band), Need), band_need(Band, Missing), band_held(Band, Held), Amount = so_many(Need).
so_not(shaded(Cell)) :- patch_bars(rest(Band), Cell), patch_need(rest(Band), Need), band_need(Band, Missing), band_held(Band, Held), Amount = so_many(Need).
see(shaded(Own)) :- patch_cell(rest(Band), Own).
see(Region) :- band_holds(Band, Name), Region = region(Name).
see(Band).

% Overhang of a band (5): All that is free in {Band} belongs to {Region...}, which [needs|need] {Need} [star|stars] more than is missing there. That puts {Need} among {Own...}, so {so}.
so(shaded(Cell)) :- patch_star(overhang(Band), Cell), patch_need(overhang(Band), Need).
so_not(shaded(Cell)) :- patch_bars(overhang(Band), Cell), patch_need(overhang(Band), Need).
see(shaded(Own)) :- patch_cell(overhang(Band), Own).
see(Region) :- band_meets(Band, Name), Region = region(Name).
see(Band).

% Two lines in squares (5): {Band} still need {Need} stars. Their free cells fit into {Need} squares of two by two, and no square holds two stars. So there is one in {Own...or}, and {so}.{~Patch}
so(shaded(Cell)) :- patch_star(Patch, Cell), Patch = square(Band, _, _), band_need(Band, Need).
so_not(shaded(Cell)) :- patch_bars(Patch, Cell), Patch = square(Band, _, _), band_need(Band, Need).
see(shaded(Own)) :- patch_cell(Patch, Own).
see(Band).
