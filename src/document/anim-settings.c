#include "document/anim-settings.h"

#include <glib/gi18n.h>

#include "document/anim-diagnostic.h"

#define DEFAULT_TICK_RATE 60

static const char *const rules[] = { "standard", NULL };

/* clang-format off */
const AnimField anim_settings_fields[ANIM_SETTINGS_N_FIELDS] = {
  [ANIM_SETTINGS_TICK_RATE] = {
    "TickRate", &anim_rate_type, offsetof (AnimSettings, tick_rate),
    N_("Tick Rate"), N_("Game ticks a second"), .fallback = G_STRINGIFY (DEFAULT_TICK_RATE) },
  [ANIM_SETTINGS_RULES] = {
    "Rules", &anim_keyword_type, offsetof (AnimSettings, rules),
    N_("Rules"), N_("How the loop fields are played"), .fallback = "standard", .keywords = rules },
};
/* clang-format on */

static void
check_settings (AnimCheck *check, const AnimRecord *record)
{
  if (((const AnimSettings *) record)->tick_rate.numerator <= 0)
    anim_check_report (check, ANIM_SEVERITY_ERROR, "tick-rate-not-positive",
                       &anim_settings_fields[ANIM_SETTINGS_TICK_RATE],
                       _ ("Tick Rate must be more than 0"));
}

const AnimKind anim_settings_kind = {
  .group = "Project",
  .size = sizeof (AnimSettings),
  .fields = anim_settings_fields,
  .n_fields = ANIM_SETTINGS_N_FIELDS,
  .check = check_settings,
};

AnimRate
anim_snapshot_get_tick_rate (const AnimSnapshot *snapshot)
{
  const AnimSettings *settings = anim_snapshot_get (snapshot, NULL, ANIM_SETTINGS_ID);

  return settings->tick_rate.numerator > 0 ? settings->tick_rate
                                           : (AnimRate){ DEFAULT_TICK_RATE, 1 };
}
