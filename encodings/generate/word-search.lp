%* genre
generate: {min: 4, max: 13, filled: 0.7, lengths: [4, 5]}
*%
#include "spare_words.lp".

#program generate.

%gpasp #include "measures.lp".

% The middle of the grid is blank. Its other cells show a letter of some word, whether or not one lies there.
letters_follow_words.
grid_side(Rows; Columns) :- size(Rows, Columns).
rim_width(Side, (Side+1) / 3) :- grid_side(Side), Side < 9.
rim_width(Side, Side / 3) :- grid_side(Side), Side >= 9.
blank((Row, Column)) :- cell((Row, Column)), size(Rows, Columns), rim_width(Rows, Tall), rim_width(Columns, Wide),
    Tall < Row <= Rows - Tall, Wide < Column <= Columns - Wide.
{ marked(Cell, Letter) : word_letter(_, _, Letter) } 1 :- cell(Cell), not blank(Cell).
is_printed(Cell) :- marked(Cell, _).
:- cell(Cell), not blank(Cell), not is_printed(Cell).

% The letters that no word uses are well mixed.
in_a_word(Cell) :- word_laid(Word, Start, Way), word_letter(Word, Index, _), word_string(Start, Way, Index, Cell).
:- Letters = #count { Letter : word_letter(_, _, Letter) }, Letters > 8, marked(Cell, Own), not in_a_word(Cell), touching(Cell, Other), marked(Other, Own).

% Chosen words fill the blanks. Each runs into them, but only a little, and shows at least two letters.
word_barred(Start, Way, Length) :- choosing_words, word_length(_, Length), word_string(Start, Way, Length, _),
    not 1 #count { Cell : word_string(Start, Way, Index, Cell), Index <= Length, blank(Cell) } Length - 2.
word_barred(Start, Way, Length) :- choosing_words, word_length(_, Length), word_string(Start, Way, Length, _),
    size(Rows, _), (Rows+1)/3 + 1 #count { Cell : word_string(Start, Way, Index, Cell), Index <= Length, blank(Cell) }, Rows >= 9.
takes_blank(Word, Cell) :- word_laid(Word, Start, Way), word_letter(Word, Index, _), word_string(Start, Way, Index, Cell), blank(Cell).
:- choosing_words, blank(Cell), not 1 { takes_blank(Word, Cell) } 2.
:- choosing_words, area(Area), Blanks = { blank(Cell) }, not Area/8 { word(Word, 1) }, not Blanks * 3/4 { word(Word, 1) }.

% The user's own words cover as many blanks as they well can.
coverable(Blanks) :- Blanks = { blank(Cell) }.
coverable(Letters/3) :- Letters = #sum { Length, Word : word_length(Word, Length) }.
:- not choosing_words, Least = #min { Cells : coverable(Cells) }, not Least { lettered(Cell) : blank(Cell) }.

% They run in all directions.
:- choosing_words, area(Area), Area >= 64, word_way(Way), not word_laid(_, _, Way).
