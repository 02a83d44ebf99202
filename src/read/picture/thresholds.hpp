#pragma once

// Every threshold of picture recognition, by the stage that first uses it. A name ends in its unit:
// corridors, walls, cells and periods are widths measured in the picture, levels are out of 255,
// and fifths are those of a pixel. docs/pictures.md says how a change to one is judged.

namespace hedgerow::picture {

// Which readings are tried. Work is counted in pixels.
inline constexpr int max_rivals_of_a_plan = 3;
inline constexpr int rival_margin_points = 6;
inline constexpr int max_rivals = 24;
inline constexpr double min_confirmed_points = -1.5;
inline constexpr double min_likely_points = -5.3;
inline constexpr int sketch_work_ratio = 5;
inline constexpr double min_hiding_block_pixels = 2.5;
inline constexpr double work_pixels = 70e6;
inline constexpr int min_work_ratio = 12;
inline constexpr double min_rival_corridor_share = 0.33;
inline constexpr int plan_work_ratio = 8;
inline constexpr int plan_corridor_pixels = 14;
inline constexpr int fine_plan_corridor_pixels = 34;
inline constexpr int min_working_corridor_pixels = 7;
inline constexpr double max_enlarged_pixels = 8e6;
inline constexpr double max_enlargement_ratio = 4.0;
inline constexpr int min_first_gap_pixels = 5;
inline constexpr double usual_working_pixels = 2.2e6;
inline constexpr int min_answer_points = -7;

// Stripes, before anything else is known.
inline constexpr int max_sampled_lines = 200;
inline constexpr int contrast_sample_pixels = 400'000;
inline constexpr int min_swing_levels = 20;
inline constexpr double lightest_quantile = 0.995;
inline constexpr double darkest_quantile = 0.005;
inline constexpr int contrast_to_swing_ratio = 5;
inline constexpr int min_light_stripes = 20;
inline constexpr double typical_width_quantile = 0.35;
inline constexpr double broad_dark_quantile = 0.8;
inline constexpr double broad_light_quantile = 0.65;
inline constexpr double typical_run_quantile = 0.25;

// Light and ink.
inline constexpr int min_paper_level = 48;
inline constexpr int sample_pixels = 100'000;
inline constexpr double grain_quantile = 0.4;
inline constexpr int light_reach_blocks = 6;
inline constexpr double light_window_widest_walls = 1.5;
inline constexpr double darkest_ink_quantile = 0.99;
inline constexpr int min_ink_darkness_levels = 12;
inline constexpr double usual_ink_quantile = 0.7;
inline constexpr int min_usual_darkness_levels = 24;
inline constexpr int black_ink_darkness_levels = 170;
inline constexpr double black_ink_tolerance_ratio = 1.1;
inline constexpr int black_ink_tolerance_levels = 8;

// A page on a dark table.
inline constexpr int page_light_power = 4;
inline constexpr double surround_page_share = 0.04;
inline constexpr double min_dark_surround_share = 0.35;
inline constexpr double max_page_picture_share = 0.85;

// A screen of tiles.
inline constexpr int max_tile_edge_levels = 40;
inline constexpr int tile_edge_reach_pixels = 24;
inline constexpr double split_lag_share = 0.75;
inline constexpr int min_tile_pixels = 10;
inline constexpr int min_tiles_across = 6;
inline constexpr double min_tile_repeat_share = 0.3;
inline constexpr double min_shorter_tile_share = 0.8;
inline constexpr double tile_width_step_pixels = 0.02;
inline constexpr int tile_harmonics = 5;

// Ways to tell wall from floor.
inline constexpr int max_flat_colors = 4;
inline constexpr double min_flat_color_share = 0.012;
inline constexpr int same_color_levels = 36;
inline constexpr double edge_depth_corridors = 0.65;
inline constexpr double max_edge_ink_share = 0.6;
inline constexpr int min_walls_at_edge = 2;
inline constexpr double smoothing_reach_strokes = 0.34;
inline constexpr double max_smoothed_edge_share = 0.85;
inline constexpr double max_wall_corridors = 3.6;
inline constexpr double usual_tone_share = 0.42;
inline constexpr double usual_fading_share = 0.6;
inline constexpr double page_rim_side_share = 0.005;
inline constexpr double paper_quantile = 0.7;
inline constexpr double light_walls_first_ratio = 1.9;
inline constexpr double faint_tone_share = 0.32;
inline constexpr double faint_fading_share = 0.35;
inline constexpr double strong_tone_share = 0.68;

// The pieces of ink that make a maze, and its corridors.
inline constexpr int min_ridge_drop_fifths = 10;
inline constexpr int max_ridge_slope_fifths = 7;
inline constexpr double room_clearance_corridors = 0.85;
inline constexpr int min_maze_side_pixels = 12;
inline constexpr int min_gap_pixels = 2;
inline constexpr double max_gap_piece_share = 0.45;
inline constexpr double min_partner_piece_share = 0.2;
inline constexpr double other_piece_weight = 0.4;
inline constexpr double large_piece_seed_share = 0.4;
inline constexpr double max_piece_gap_corridors = 1.7;
inline constexpr double min_piece_corridors = 1.9;
inline constexpr double max_frame_self_facing_share = 0.2;
inline constexpr double min_facing_corridors = 0.8;
inline constexpr double min_art_thickness_ratio = 2.5;
inline constexpr double max_width_to_guess_ratio = 2.6;
inline constexpr double min_width_to_guess_ratio = 0.3;
inline constexpr double typical_floor_quantile = 0.45;
inline constexpr double narrow_width_quantile = 0.2;
inline constexpr double wide_width_quantile = 0.8;
inline constexpr int min_plan_corridor_pixels = 3;
inline constexpr double min_maze_side_corridors = 2.8;
inline constexpr int min_ridge_length_corridors = 4;
inline constexpr double max_plan_room_share = 0.65;
inline constexpr int middle_samples = 2000;
inline constexpr double middle_width_slack_ratio = 1.25;

// Cutting the maze out.
inline constexpr double min_maze_picture_share = 0.12;
inline constexpr double max_dust_corridors = 0.07;
inline constexpr double plan_margin_corridors = 3.5;

// Colours against wall and floor.
inline constexpr int color_sample_pixels = 40'000;
inline constexpr int floor_color_samples_each_way = 7;
inline constexpr int min_floor_color_samples = 30;
inline constexpr int min_fringed_corridor_pixels = 6;
inline constexpr int floor_color_block_corridors = 2;
inline constexpr float max_light_gain_ratio = 1.5F;
inline constexpr double usual_color_quantile = 0.93;
inline constexpr int tone_slack_levels = 35;
inline constexpr float junction_tone_share = 0.2F;
inline constexpr double color_noise_quantile = 0.85;
inline constexpr int vivid_to_noise_ratio = 4;
inline constexpr int min_vivid_levels = 14;
inline constexpr int usual_vivid_levels = 45;
inline constexpr double min_vivid_to_noise_ratio = 1.8;

// Marks.
inline constexpr int max_glossy_wall_levels = 60;
inline constexpr double min_glossy_wall_share = 0.6;
inline constexpr double min_half_tone_share = 0.2;
inline constexpr double max_half_tone_share = 0.6;
inline constexpr double min_half_tone_corridors = 0.45;
inline constexpr double min_colored_mark_corridors = 0.18;
inline constexpr int max_colored_mark_corridors = 4;
inline constexpr int max_mark_aspect_ratio = 4;
inline constexpr double min_mark_fill_share = 0.2;
inline constexpr double min_wall_mark_vivid_ratio = 1.4;
inline constexpr double min_tinted_wall_share = 0.8;
inline constexpr double max_bar_walls = 1.35;
inline constexpr double mark_core_quantile = 0.7;
inline constexpr double wall_over_mark_tone_share = 0.2;
inline constexpr int mark_fringe_pixels = 2;
inline constexpr double min_fringe_deviation_share = 0.3;
inline constexpr double max_fringe_tone_share = 0.3;
inline constexpr double min_core_deviation_share = 0.75;
inline constexpr double wall_beside_tone_share = 0.45;
inline constexpr int max_clean_vivid_levels = 18;
inline constexpr double min_post_walls = 0.8;
inline constexpr double min_post_fill_share = 0.88;
inline constexpr double max_letter_corridors = 0.85;
inline constexpr double min_solid_walls = 2.5;
inline constexpr double min_solid_fill_share = 0.45;
inline constexpr int max_solid_mark_corridors = 2;
inline constexpr double max_loose_mark_corridors = 1.02;
inline constexpr double max_wide_corridors = 1.4;
inline constexpr double min_loose_mark_corridors = 0.25;
inline constexpr double min_loose_mark_width_corridors = 0.15;
inline constexpr double max_loose_mark_aspect_ratio = 3.2;
inline constexpr int other_end_color_levels = 100;
inline constexpr double max_twin_area_ratio = 1.6;
inline constexpr double min_twin_gap_sides = 0.9;
inline constexpr double max_word_height_ratio = 1.3;
inline constexpr int min_letter_pixels = 5;
inline constexpr double letter_gap_heights = 0.5;
inline constexpr int min_mosaic_vividness = 14;
inline constexpr double mark_parts_gap_corridors = 0.2;
inline constexpr int max_marks = 300;

// Perspective.
inline constexpr int direction_fitting_rounds = 6;
inline constexpr int direction_reach_pixels = 3;
inline constexpr int edge_samples = 12'000;
inline constexpr double min_edge_coherence = 0.7;
inline constexpr int first_direction_slack_degrees = 24;
inline constexpr int direction_slack_degrees = 7;
inline constexpr double direction_slack_ratio = 0.8;
inline constexpr double line_bin_pixels = 1.5;
inline constexpr double first_turn_step_degrees = 1.2;
inline constexpr int max_sharpening_rounds = 24;
inline constexpr double last_turn_step_pixels = 0.25;
inline constexpr double min_head_on_sharpness_share = 0.98;
inline constexpr int min_crossing_degrees = 45;
inline constexpr double max_foreshortening_ratio = 2.5;
inline constexpr double min_square_edge_share = 0.64;

// A curled page.
inline constexpr double bend_inertia_windows = 0.5;
inline constexpr double bend_spacing_cells = 2.5;
inline constexpr int bend_seed_reach_cells = 6;
inline constexpr int flat_margin_corridors = 2;
inline constexpr int straight_run_pixels = 12;

// The pitch of a lattice.
inline constexpr double max_period_cells = 1.9;
inline constexpr double min_period_corridors = 0.55;
inline constexpr double period_step_turns = 0.1;
inline constexpr double min_longer_period_share = 0.8;
inline constexpr int period_halvings = 4;
inline constexpr double min_period_coherence = 0.55;

// A straight outer wall.
inline constexpr double outer_wall_slack_corridors = 0.22;
inline constexpr double min_branch_corridors = 0.7;
inline constexpr double min_face_length_share = 0.3;
inline constexpr int faces_of_each_kind = 3;
inline constexpr double min_inner_wall_outgrowths = 2.0;
inline constexpr double min_outgrowth_branch_share = 0.5;
inline constexpr double inner_wall_weight = -0.5;
inline constexpr int cells_to_a_branch = 10;
inline constexpr double bare_side_weight = 0.35;
inline constexpr double side_gap_weight = 1.6;
inline constexpr int max_outer_walls = 2;
inline constexpr double min_runner_up_wall_share = 0.9;
inline constexpr double min_outermost_wall_share = 0.7;

// Votes on tiles and sides.
inline constexpr double min_tile_wall_periods = 0.6;
inline constexpr double max_tile_overlap_periods = 0.25;
inline constexpr double max_wall_periods = 0.85;
inline constexpr double max_outer_wall_offset_periods = 0.33;
inline constexpr double max_thin_wall_periods = 0.38;
inline constexpr int min_lattice_tiles = 5;
inline constexpr double min_wall_vote_share = 0.68;
inline constexpr double max_floor_vote_share = 0.32;
inline constexpr double side_inset_share = 0.18;
inline constexpr double wall_stray_cells = 0.18;
inline constexpr double min_smudged_wall_share = 0.25;
inline constexpr double cell_inset_share = 0.25;
inline constexpr double min_cell_ink_share = 0.14;
inline constexpr double min_solid_cell_share = 0.93;
inline constexpr double max_floor_by_figure_share = 0.75;
inline constexpr double tile_inset_share = 0.2;
inline constexpr int thin_rim_reach_pixels = 2;
inline constexpr double min_outer_wall_share = 0.15;
inline constexpr double max_hairline_solid_share = 0.1;
inline constexpr double min_peeled_wall_share = 0.72;
inline constexpr int max_smeared_vividness = 50;
inline constexpr double min_smear_corridors = 0.5;
inline constexpr double min_shown_tile_share = 0.25;
inline constexpr double max_smeared_shown_share = 0.5;
inline constexpr double min_thick_rim_share = 0.6;
inline constexpr double min_lattice_fit_share = 0.94;
inline constexpr double min_painted_wall_pixels = 1.6;

// Outlines.
inline constexpr double ball_radius_corridors = 1.25;
inline constexpr int ball_slack_fifths = 7;
inline constexpr int max_arrow_corridors = 4;
inline constexpr double min_wall_inside_share = 0.7;
inline constexpr double min_hull_gain_ratio = 1.03;

// Where a path may go.
inline constexpr double max_pocket_floor_share = 0.04;
inline constexpr double min_piece_square_corridors = 1.5;
inline constexpr int max_pocket_square_corridors = 12;
inline constexpr int mouth_reach_pixels = 3;
inline constexpr double min_depth_corridors = 0.35;
inline constexpr double min_extension_clearance_pixels = 2.0;

// Ends. Salience is size in corridors times levels of colour.
inline constexpr int same_mark_color_levels = 60;
inline constexpr double same_mark_area_ratio = 2.2;
inline constexpr double centered_mark_corridors = 0.3;
inline constexpr double min_centered_weight = 0.5;
inline constexpr double min_solid_mark_corridors = 0.45;
inline constexpr double min_solid_mark_fill_share = 0.75;
inline constexpr double max_solid_mark_aspect_ratio = 1.4;
inline constexpr int plain_mark_vividness = 50;
inline constexpr int max_grey_vividness = 8;
inline constexpr int solid_mark_vividness = 35;
inline constexpr int full_vividness = 110;
inline constexpr int min_items = 3;
inline constexpr double min_end_salience = 12.5;
inline constexpr int min_end_salience_ratio = 2;
inline constexpr int max_ends_salience_ratio = 7;
inline constexpr int redness_band_levels = 32;
inline constexpr double max_rim_corridors = 0.4;
inline constexpr double max_rim_wall_corridors = 0.25;
inline constexpr double room_search_corridors = 1.5;
inline constexpr double min_roomiest_share = 0.85;
inline constexpr double min_room_corridors = 1.6;
inline constexpr double disc_fill_share = 0.785;
inline constexpr double disc_fill_slack_share = 0.025;
inline constexpr double max_sign_gap_corridors = 1.2;
inline constexpr int bold_salience = 25;
inline constexpr int min_rival_salience = 8;
inline constexpr int min_end_vividness = 45;
inline constexpr double snap_reach_corridors = 1.5;
inline constexpr int opening_pull_corridors = 2;

// A reading.
inline constexpr double squeezed_clearance_corridors = 0.12;
inline constexpr double usual_clearance_corridors = 0.26;
inline constexpr double min_passage_picture_pixels = 1.6;
inline constexpr int min_likeness_points = -9;

// The evidence, and its weights in points.
inline constexpr double frame_gap_weight = 0.35;
inline constexpr int max_ring_corridor_walls = 2;
inline constexpr int min_ring_corridor_tiles = 10;
inline constexpr double lattice_points = 2.5;
inline constexpr int lattice_misfit_points = -60;
inline constexpr double ring_corridor_points = -2.5;
inline constexpr double stray_ink_corridors = 0.2;
inline constexpr double light_walls_points = -0.5;
inline constexpr double unusual_ink_points = -0.3;
inline constexpr double smoothed_points = -0.2;
inline constexpr double edge_walls_points = -0.7;
inline constexpr double mosaic_points = -1.5;
inline constexpr int squeezed_points = -1;
inline constexpr int stray_ink_points = -20;
inline constexpr double exposure_corridors = 1.3;
inline constexpr double second_piece_weight = 0.6;
inline constexpr double usual_gap_corridors = 2.5;
inline constexpr int coverage_doubling_points = 1;
inline constexpr double ample_coverage_share = 0.6;
inline constexpr double cells_doubling_points = 1.5;
inline constexpr int ample_cells = 40;
inline constexpr int unjoined_floor_points = -9;
inline constexpr int room_points = -20;
inline constexpr double uneven_doubling_points = -1.5;
inline constexpr int open_outline_points = -14;
inline constexpr double extra_opening_points = -0.4;
inline constexpr int max_extra_openings = 4;
inline constexpr int loop_points = -8;
inline constexpr double loops_doubling_points = -0.3;
inline constexpr double thick_wall_doubling_points = -1.6;
inline constexpr double usual_wall_to_floor_ratio = 0.7;
inline constexpr int colored_floor_points = -8;
inline constexpr int left_out_points = -12;
inline constexpr int mark_in_wall_points = -1;
inline constexpr double plain_ends_points = 2.5;
inline constexpr double chosen_ends_points = 1.3;
inline constexpr double moved_end_points = -1.5;
inline constexpr int solved_points = 2;
inline constexpr double min_route_corridors = 2.5;
inline constexpr double min_route_maze_share = 0.55;
inline constexpr int max_sighted_route_corridors = 12;
inline constexpr double max_exposed_share = 0.35;
inline constexpr int usual_exposed_corridors = 2;
inline constexpr double min_flawless_joined_share = 0.99;
inline constexpr double max_flawless_left_out_share = 0.004;
inline constexpr int min_flawless_points = -1;

// The verdict.
inline constexpr int max_fuller_ink_lag_points = 2;
inline constexpr double crossed_wall_corridors = 0.33;
inline constexpr double same_end_corridors = 2.5;
inline constexpr double min_no_way_points = -3.5;
inline constexpr double min_no_way_floor_share = 0.95;
inline constexpr int no_way_margin_points = 4;
inline constexpr double max_vote_lead_points = 1.0;
inline constexpr double vote_scale_points = 1.5;
inline constexpr double weak_reading_doubt = 0.6;
inline constexpr double level_points = 0.4;
inline constexpr double unseen_ends_weight = 0.3;
inline constexpr double max_doubt_share = 0.58;
inline constexpr double same_route_length_share = 0.2;
inline constexpr double min_moved_end_points = -3.5;

// Cells.
inline constexpr int max_washed_corridor_pixels = 12;
inline constexpr double level_cells_points = 0.35;

// The path.
inline constexpr int cost_rise_per_half_corridor = 12;

}  // namespace hedgerow::picture
