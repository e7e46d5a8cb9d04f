/* The text of a project whose animations, a0, a1 and so on, use every rule and many odd values. */

#pragma once

#include <glib.h>

#define RANDOM_ANIMATIONS 120

/* Each of "", "hero/" and "orc/" has this many more, c0, c1 and so on, which may have facings. */
#define RANDOM_TURNING 15
#define RANDOM_OWNERS   \
  {                     \
    "", "hero/", "orc/" \
  }

/* The skins s0, s1 and so on belong to no character. A character has its own of the even ones. */
#define RANDOM_SKINS 10

/* The size of the sheet that it cuts its sprites from. */
#define RANDOM_SHEET "sheet.png"
#define RANDOM_SHEET_WIDTH 80
#define RANDOM_SHEET_HEIGHT 16

/* It also has "beat", which is four looping cels of 50 ms with an event on each, and "overrun", a
 * ping-pong of 100 ms cels whose loop goes past its End. After that comes one with no cels.
 * "stairs" moves a step on each of 49 ticks. With @control, c0, c1 and so on have priorities,
 * windows, random choices, attachments, and events that hold and request. */
char *random_project_new (GRand *rand, const char *tick_rate, gboolean control);

/* One of the words of @words, which has spaces between them. */
const char *random_word (GRand *rand, const char *words);

gboolean random_chance (GRand *rand, int percent);
