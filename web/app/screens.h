// The list of screens, and the list of dialogs.
#pragma once

#include <connect4/app/analysis_screen.h>
#include <connect4/app/dialogs.h>
#include <connect4/app/editor_screen.h>
#include <connect4/app/embed_dialog.h>
#include <connect4/app/games_screen.h>
#include <connect4/app/ladder_screen.h>
#include <connect4/app/lesson_screen.h>
#include <connect4/app/online_dialogs.h>
#include <connect4/app/online_screen.h>
#include <connect4/app/play_screen.h>
#include <connect4/app/puzzle_list.h>
#include <connect4/app/puzzle_screen.h>
#include <connect4/app/results_screen.h>
#include <connect4/app/review_screen.h>
#include <connect4/app/study_dialogs.h>
#include <connect4/app/welcome_screen.h>

#include <array>
#include <string_view>
#include <variant>

namespace connect4 {

using AnyScreen =
    std::variant<WelcomeScreen, PlayScreen, AnalysisScreen, ReviewScreen, PuzzleScreen, LessonScreen,
                 GamesScreen, ResultsScreen, LadderScreen, EditorScreen, OnlineScreen>;

using AnyDialog =
    std::variant<MenuDialog, OptionsDialog, ResetDialog, OpenPositionDialog, ShareLinkDialog, EmbedDialog,
                 PlayOnDialog, PuzzleListDialog, StudyDialog, CommentDialog, ResignDialog, CodeDialog>;

template <typename List>
inline constexpr std::array<std::string_view, 0> modes_of{};
template <typename... Screens>
inline constexpr std::array modes_of<std::variant<Screens...>>{Screens::mode...};

}  // namespace connect4
