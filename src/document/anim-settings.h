/* The project's own settings: the [Project] group. Its Version belongs to the file, not here. */

#pragma once

#include "document/anim-snapshot.h"
#include "document/anim-timing.h"

typedef enum
{
  ANIM_RULES_STANDARD,
} AnimRules;

typedef struct
{
  AnimRecord record;
  AnimRate tick_rate;
  AnimRules rules;
} AnimSettings;

typedef enum
{
  ANIM_SETTINGS_TICK_RATE,
  ANIM_SETTINGS_RULES,
  ANIM_SETTINGS_N_FIELDS,
} AnimSettingsField;

extern const AnimKind anim_settings_kind;
extern const AnimField anim_settings_fields[ANIM_SETTINGS_N_FIELDS];

/* Always positive: the default stands in for a rate that is an error. */
AnimRate anim_snapshot_get_tick_rate (const AnimSnapshot *snapshot);
