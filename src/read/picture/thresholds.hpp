#pragma once

// Every threshold of picture recognition. The last word of a name is its unit. A pitch is the
// distance between the middles of neighbouring corridors. Pixels are those of the scaled picture
// that the network sees. A level is a brightness, or a probability, from 0 to 255.

namespace hedgerow::picture {

// Finding the maze.

/// The search for the maze starts with the picture scaled to this length.
inline constexpr double first_search_side_pixels = 96;
/// Each step of the search enlarges the picture by this much.
inline constexpr double search_step_ratio = 1.7;
/// The search looks at no more than a square of this size, in the middle of the picture.
inline constexpr int search_window_pixels = 1024;
/// Below this pitch the network sees where a maze is, but not its walls.
inline constexpr double min_legible_pitch_pixels = 6.5;
/// A maze whose score is higher than this ends the search.
inline constexpr double convincing_score_share = 0.6;
/// A region that is smaller than this is too small to be a maze.
inline constexpr double min_maze_area_square_pitches = 7;
/// The other shade of wall is also read if its score is at least this share of the best.
inline constexpr double rival_shade_score_share = 0.25;
/// The other shade of wall is always read if the floor takes less than this share of the maze.
inline constexpr double max_block_floor_share = 0.6;
/// If both shades give a path, one must lead by this much evidence, or else the user is asked.
inline constexpr double min_shade_lead_points = 0.5;

// Seeing the walls.

/// The maze is scaled to this pitch, at which the network is most accurate.
inline constexpr double working_pitch_pixels = 13;
/// A maze with thick walls is enlarged until its corridors are this wide.
inline constexpr double min_working_corridor_pixels = 6.5;
/// This much of the picture around the maze is kept, because arrows and words may stand there.
inline constexpr double margin_pitches = 4;
/// A maze is scaled to a smaller pitch if it would otherwise take more than this area.
inline constexpr double comfortable_area_pixels = 4e6;
/// A maze that needs more than this area at a legible pitch is refused.
inline constexpr double max_area_pixels = 40e6;
/// The maze is also seen enlarged by this much, and both sizes must give the same answer.
inline constexpr double second_size_ratio = 1.2;
/// If the walls are in doubt, the maze is read once more, enlarged by this much.
inline constexpr double closer_look_ratio = 1.4;
/// In a real maze, the network tells wall from floor by at least this much on average.
inline constexpr double min_certainty_levels = 185;
/// A line around a maze is a frame if the maze within it is walled along this share of its outline.
inline constexpr double min_framed_wall_share = 0.85;
/// Floor beyond the outermost walls is a margin if it has more than this area.
inline constexpr double min_margin_square_pitches = 1.3;
/// A separate piece of floor with less than this share of the corridors is not the maze proper.
inline constexpr double min_piece_share = 0.05;

// Checking the corridors against the picture.

/// Only a line that is at most twice this wide is looked for across a corridor.
inline constexpr int line_reach_pixels = 2;
/// A line may be a wall if it has this share of the contrast of the walls near it.
inline constexpr double faint_line_contrast_share = 0.4;
/// A line is a wall if it has this share of their contrast.
inline constexpr double strong_line_contrast_share = 0.75;
/// The floor's texture and grid lines are measured by this quantile of its lines.
inline constexpr double floor_pattern_quantile = 0.96;
/// A line may be a wall only if it is this many times as strong as the floor's pattern.
inline constexpr double line_over_pattern_ratio = 1.5;
/// A line that is fainter than this is noise.
inline constexpr int min_line_contrast_levels = 12;
/// A doubtful passage matters if it would shorten the path by this much.
inline constexpr double min_shortcut_pitches = 1.5;

// Choosing the ends.

/// An opening or a mark is a candidate from this probability on.
inline constexpr int min_candidate_levels = 50;
/// A mark or a second peak within this distance of an opening belongs to that opening.
inline constexpr double same_end_pitches = 1.3;
/// Three or more marks whose colours are this close are repeated items, and not ends.
inline constexpr int same_color_levels = 45;
/// Both ends need this much evidence. A plain opening or mark has up to 1.
inline constexpr double min_end_points = 0.55;
/// An end with less evidence than this must be confirmed by a closer look.
inline constexpr double sure_end_points = 0.9;
/// The weaker end must lead any other candidate by this much evidence.
inline constexpr double min_end_lead_points = 0.3;
/// Colours or signs decide the direction if they favour one end as the start by this much. Two
/// candidates have the same role, or opposite roles, if their directions multiply to this.
inline constexpr double min_direction_points = 0.4;
/// Ends that were found with a shorter path than this are probably one thing that was seen twice.
inline constexpr double min_ends_apart_pitches = 2.5;
/// The goal may be a room in the middle of the maze, if it is this much wider than the wide
/// corridors.
inline constexpr double min_room_width_ratio = 1.7;
/// An end may move along the floor by this much more than its distance from the nearest corridor.
inline constexpr double max_snap_detour_pitches = 3;

// Drawing the path.

/// A pixel beside a wall costs this many times as much as one in the middle of a corridor.
inline constexpr int wall_side_cost_ratio = 12;

// Correcting the perspective.

/// The direction of a wall's edge is measured within this distance.
inline constexpr int edge_reach_pixels = 3;
/// About this many pixels on the edges of walls are sampled.
inline constexpr int edge_sample_pixels = 12'000;
/// An edge is straight if this share of its gradient points one way.
inline constexpr double min_straight_edge_share = 0.7;
/// A direction is fitted to the edges within an angle of it, which each round narrows by this much.
inline constexpr double direction_slack_ratio = 0.8;
/// The fit ends when the angle has narrowed to this.
inline constexpr int direction_slack_degrees = 7;
/// Edges that are this close together lie on the same line.
inline constexpr double line_width_pixels = 1.5;
/// A direction is then refined by turning it, at first by this angle.
inline constexpr double first_turn_degrees = 1.2;
/// The refinement ends when a turn would move the farthest wall by less than this.
inline constexpr double last_turn_pixels = 0.25;
/// A picture is taken as upright if that fits at least this share as well as the best direction.
inline constexpr double min_upright_fit_share = 0.98;
/// Rows and columns cross at no less than this angle.
inline constexpr int min_crossing_degrees = 45;
/// No part of the page is enlarged by more than this to correct the perspective.
inline constexpr double max_foreshortening_ratio = 2.5;
/// In a square maze, at least this share of the edges run along the rows or the columns.
inline constexpr double min_square_edge_share = 0.64;
/// The bending of a curled page is measured at points this far apart.
inline constexpr double bend_spacing_pitches = 2.5;
/// A bend is believed only as far as it has more than this length of wall to support it.
inline constexpr double bend_inertia_pitches = 1.25;

// Recovering the cells.

/// The period of the walls is at most this many times longer or shorter than the pitch.
inline constexpr double max_period_ratio = 3;
/// Periods are tried in steps that shift the last wall by this much.
inline constexpr double period_step_periods = 0.05;
/// A longer period is preferred if it fits at least this share as well as the best.
inline constexpr double longer_period_fit_share = 0.8;
/// The walls are on a grid if this share of their edges keep to the period.
inline constexpr double min_period_fit_share = 0.55;
/// The maze is made of equal tiles if its walls begin and end this close to the same lines.
inline constexpr double max_tile_overlap_pixels = 1.3;
/// This share of a tile is ignored at each of its sides.
inline constexpr double tile_inset_share = 0.22;
/// A tile is floor, or wall, if at least this share of it is.
inline constexpr double min_tile_vote_share = 0.72;
/// The walls are not on a square grid if more than this share of the tiles are undecided.
inline constexpr double max_undecided_share = 0.03;

}  // namespace hedgerow::picture
