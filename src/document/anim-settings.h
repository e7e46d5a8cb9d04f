/* The project's own settings: the [Project] group. Its Version belongs to the file, not here. */

#pragma once

#include "document/anim-snapshot.h"
#include "document/anim-timing.h"

typedef enum
{
  ANIM_RULES_STANDARD,
  ANIM_RULES_TIBERIAN_SUN,
  ANIM_RULES_YURIS_REVENGE,
  ANIM_RULES_RED_ALERT_2,
  ANIM_RULES_VINIFERA, /* Tiberian Sun with that extension */
} AnimRules;

typedef enum
{
  ANIM_THEATER_TEMPERATE,
  ANIM_THEATER_SNOW,
  ANIM_THEATER_URBAN,
  ANIM_THEATER_NEW_URBAN,
  ANIM_THEATER_DESERT,
  ANIM_THEATER_LUNAR,
} AnimTheater;

typedef struct
{
  AnimRecord record;
  AnimRate tick_rate;
  AnimRules rules;
  GPtrArray *keys; /* as a character's, for the animations that belong to none */

  /* Only under the Westwood rules. */
  int game_speed;
  int seed;          /* of RandomRate and RandomLoopDelay */
  char *game_folder; /* or NULL */
  char *mod_folder;  /* or NULL */
  AnimTheater theater;
  int player_color; /* see anim_settings_get_player_color() */

  /* Not saved. */
  struct AnimBacking *backing; /* or NULL */
  GPtrArray *art_notes;        /* of AnimDiagnostic: what the search for art had to say; or NULL */
} AnimSettings;

typedef enum
{
  ANIM_SETTINGS_TICK_RATE,
  ANIM_SETTINGS_RULES,
  ANIM_SETTINGS_GAME_SPEED,
  ANIM_SETTINGS_SEED,
  ANIM_SETTINGS_GAME_FOLDER,
  ANIM_SETTINGS_MOD_FOLDER,
  ANIM_SETTINGS_THEATER,
  ANIM_SETTINGS_PLAYER_COLOR,
  ANIM_SETTINGS_KEY,
  ANIM_SETTINGS_N_FIELDS,
} AnimSettingsField;

extern const AnimKind anim_settings_kind;
extern const AnimField anim_settings_fields[ANIM_SETTINGS_N_FIELDS];

/* The row of the table for a field, such as ANIM_SETTINGS_FIELD (RULES). */
#define ANIM_SETTINGS_FIELD(name) (&anim_settings_fields[ANIM_SETTINGS_##name])

const AnimSettings *anim_snapshot_get_settings (const AnimSnapshot *snapshot);

/* 0xRRGGBB, or 0 to leave the palette's own colours. */
guint32 anim_settings_get_player_color (const AnimSettings *settings);

/* Always positive: the default replaces a rate that is an error. */
AnimRate anim_snapshot_get_tick_rate (const AnimSnapshot *snapshot);

/* How long @ticks last at that rate. */
AnimTime anim_snapshot_measure_ticks (const AnimSnapshot *snapshot, double ticks);
