# What the library offers to people's own rules. docs/predicates.md explains each predicate.

# A rule file that uses one of these and does not derive it gets its file with no #include.
words:
  adjacent.lp: [adjacent/2]
  beside.lp: [beside/2]
  touching.lp: [touching/2]
  corners.lp: [corner/1]
  quads.lp: [quad/4]
  neighbours.lp: [across/3]
  at_corners.lp: [at_corner/2]
  outlines.lp: [side_of/3]
  border.lp: [on_border/1]
  rings.lp: [ring_of/3]
  directions.lp: [axis/1]
  steps.lp: [next/3]
  ahead.lp: [ahead/4]
  lines.lp: [in_line/2]
  knight.lp: [knight/2]
  blocks.lp: [shaded_block/2, unshaded_block/2, area_block/2]
  in_view.lp: [in_view/3]
  turns.lp: [leaves/2, through/1, turn/1]
  arms.lp: [arm/3, arm_length/3]
  digit/cells.lp: [cell_has_digit/1]
  digit/range.lp: [least_digit/1, top_digit/1]
  digit/order.lp: [at_least/2]
  digit/parity.lp: [odd/1, even/1]
  clue/cells.lp: [claim/2, claim/3, cell_of/3, in_clue/2, in_force/1]
  clue/steps.lp: [cell_count/2, step_of/3]
  clue/gaps.lp: [has_gap/1]
  clue/digits.lp: [digit_of/3, has/2, repeats/1, first_of/2]
  clue/order.lp: [rises/1, falls/1]
  clue/extremes.lp: [least_of/2, greatest_of/2]
  clue/sums.lp: [adds_up/2, sum_of/2]
  clue/bounds.lp: [sum_at_least/2]
  clue/machines.lp: [accepted/1]
  clue/products.lp: [multiplies_to/2]
  clue/between.lp: [in_filling/2, filling_has/2]
  clue/shading.lp: [shaded_count/2, first_shaded/2, run_of/3, run_count/2, longest_run_of/2]

# Likewise one that derives one of these for an in_set/2, and does not use it.
demands:
  connected.lp: [connected/1, connected_to_border/1]
  squares.lp: [no_square/1]

# The file that reads the clues at each kind of place.
places:
  clue/grid.lp: [grid]
  clue/sight.lp: [sight]
  clue/outside.lp: [side, sides, diagonal]
  clue/spots.lp: [cell]
  clue/pairs.lp: [pair]
  clue/corners.lp: [corner]
  clue/nodes.lp: [node]
  clue/lines.lp: [path]
  clue/cages.lp: [area]
  clue/figures.lp: [figure]

# Rules that derive one of these always add to the library's.
open: [
  value/2, shaded/1, link/2, arrow/2, owner/2, link_count/3, area_border/2,
  given/2, true_clue/2, clue_domain/2, rare_number/2, surveyed/1, slot/2, reads/2, looks/2, key_looks/3, asked/2, holds/2, sight/1,
  in_set/2, connected/1, connected_to_border/1, set_anchor/2, no_square/1, symbol/1, in_group/2, related/3, allows/3,
  summand/2, no_repeat/1, all_filled/1, sum_asked/2, multiplicand/3, product_asked/2, product_number/1,
  list_place/2, listed/3, listed_count/2, any_order/1, nth_listed/3, no_list/1, run_step/3, ring/1,
  area_holds/2, same_area/2, known_size/2, within_walk/2, area_seed/2, walk_from/2, walk_from/3, no_shape/1, showing/3, wind/1,
  edge/2, occupied/1, anchor/1, anchored/0, root/1, leads/2, walkable/1,
  lines/3, patches/3, patch_count/3, patch_quota/4, turned_lines/1, caged/1, grown_regions/2,
  marked/2, region/2, on_path/3, in_area/2, in_figure/4, setting/2]

# Rules that derive one of these add to the library's, unless they use it too.
requests: [
  word_way/1, no_letter/1, fixed_letter/2, due_letter/1, no_new_crosses/0, gapped_share/2,
  loop_start/1, checkpoint/1, checkpoint_total/1, gate_line/2, visits_measured/2,
  uses/2, own/2, key/2, marks/3, crust/2, zero_is_entry/1, ringed/1, outlined/1, stepping/1, ray_from/3, view_from/2,
  polyomino_size/1, half_size/2, barred_placing/1, choosing_holes/0, rectangle_limit/2, stiff/1,
  arms_from/2, taken/1, taken_step/2, line_count/2, scattered/1, other_regions/0,
  set_by_blocks/1, set_block/3, tally_cell/2, tally_asked/2, tally_on/2, bondable/2, unprinted_entry/2,
  unprinted_clue/1, bound_pair/3, addend/2, read_by/2, begins/2, goes/4, ends/2, idle_entry/2,
  rectangular/1, bends_wanted/1, rectangle_asked/3, squares_asked/1, block_start/3, largest_new_size/1]

# These requests add to the library's even so, in rules that use a word which reads them.
inputs:
  fits fits_value: [bound_pair/3]
  sum_at_least: [addend/2]
  accepted: [read_by/2, begins/2, goes/4, ends/2]

# Only the puzzle, its board or the library states these, so a rule that derives one means something else by it.
facts: [
  hole/1, wraps/1, other_cells/0, grid_from/2, symbol_copies/2, leaves_blanks/0, repeated_digits/0, loop_by_inside/0,
  key_is/2, key_rank/2, key_from/2, key_range/3, key_value/2, key_entry/2, key_reach/2, key_between/2,
  dropped_sign/2, tile_side/3, claim/2, _broken/2, pause/2, run_slack/2,
  condition/2, part_of/2, in_string/4, string_length/3, condition_number/3, in_table/3, condition_machine/2,
  pattern_step/3, pattern_lists/3, pattern_inverts/2,
  word/2, word_length/2, word_letter/3, spare_word/1, cell_letter/2, in_word/3,
  _turned/2, _wholly/1, _preset/1, _aimed/1]

# Format version 2 let a file that includes one of these add to it, though with a warning.
extensible: [
  cell/1, direction/1, straight/1, diagonal/1, beside/2, corner/1, across/3, adjacent/2, touching/2, sees/3, depth/2,
  drawn/2, step/3, length/2, digit/1, at_least/2, odd/1, even/1, box/2, adds_up/2, sum_range/3, list_clue/2, listed_side/1,
  area_step/2, area_size/2, same_size/2, form/2, form_cell/2, form_fits/2, kind_copies/2]

# To derive one of these, or an extensible one, states a rule without a constraint. So a booklet needs a sentence for it.
binding: [
  value/2, shaded/1, link/2, arrow/2, owner/2, link_count/3, area_border/2, true_clue/2, wrong/1, wrong/2,
  fits/3, fits/4, among_place/1, holds/2,
  connected/1, connected_to_border/1, no_square/1, symbol/1, in_group/2, related/3, no_repeat/1, all_filled/1,
  area_holds/2, same_area/2, known_size/2, no_shape/1, wind/1, edge/2, occupied/1, walkable/1,
  marked/2, region/2, on_path/3, in_area/2, in_figure/4, setting/2]
