/* The project p.animproj and its art, hero.png, as they change over time. Each step ends with the
 * project saved: by the real command line, or by a session that stays open as a window's does. */

#pragma once

#include <string.h>

#include "model/anim-session.h"
#include "support/scratch.h"

typedef struct
{
  Scratch *scratch;
  gboolean in_window;
  AnimSession *session;
  const char *said; /* by the command line at the latest save */
} ArtStory;

/* Adds the test twice, below "@path/command-line" and "@path/window". */
void art_story_add_test (const char *path, void (*test) (ArtStory *, gconstpointer));

/* These two only write the art. @letters are as for lettered_sheet_new(). In the atlas, hero.json,
 * frames last 100 ms, or 83 if their letter is a capital, and @tags is such as "idle:0-1 run:2-4".
 */
void art_story_write_sheet (Scratch *scratch, const char *letters);
void art_story_write_atlas (Scratch *scratch, const char *letters, const char *tags);

/* Starts with a sheet of 8×8 cells and the groups in @animations. */
void art_story_start_sheet (ArtStory *story, const char *letters, const char *animations);
void art_story_start_atlas (ArtStory *story, const char *letters, const char *tags);

/* Follows the art that is on the disk, and saves. */
void art_story_follow (ArtStory *story);
void art_story_change_sheet (ArtStory *story, const char *letters);
void art_story_change_atlas (ArtStory *story, const char *letters, const char *tags);

/* Puts @text in the place of the project, as Git would, then opens and saves it. */
void art_story_check_out (ArtStory *story, const char *text);

/* The same for the project with @old, which it must have, replaced. */
void art_story_replace (ArtStory *story, const char *old, const char *replacement);

void art_story_set (ArtStory *story, const char *animation, const char *key, const char *text);
void art_story_set_grid (ArtStory *story, const char *grid);

const char *art_story_read (ArtStory *story);

/* The user's lines of an animation but Sprite, and then its Review, with spaces between; NULL if
 * there is no such animation. The text lasts as long as the scratch. */
const char *art_story_get_keys (Scratch *scratch, const char *animation);

#define assert_animation(scratch, animation, expected) \
  g_assert_cmpstr (art_story_get_keys (scratch, animation), ==, expected)

#define assert_said(text, words) \
  g_assert_cmpstr (strstr (text, words) ? (words) : (text), ==, words)
