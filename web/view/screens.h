// Each screen and dialog adds its own nodes to the scene.
#pragma once

#include <connect4/view/composer.h>

namespace connect4 {

void add_welcome_screen(Composer& out);
void add_play_screen(Composer& out);
void add_analysis_screen(Composer& out);
void add_review_screen(Composer& out);
void add_puzzle_screen(Composer& out);

void add_menu(Composer& out);
void add_confirm_discard(Composer& out);
void add_play_from_here(Composer& out);
void add_open_position(Composer& out);
void add_share_link(Composer& out);
void add_results(Composer& out);
void add_confirm_reset(Composer& out);
void add_puzzle_list(Composer& out);
void add_engine_trouble(Composer& out);

}  // namespace connect4
