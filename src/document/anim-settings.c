#include "document/anim-settings.h"

#include <glib/gi18n.h>

#include "document/anim-backing.h"
#include "document/control/anim-key.h"
#include "document/westwood/anim-westwood.h"

static const AnimRuleSet *const rule_sets[] = {
  [ANIM_RULES_STANDARD] = &anim_standard_rules,
  [ANIM_RULES_TIBERIAN_SUN] = &anim_westwood_rules,
  [ANIM_RULES_YURIS_REVENGE] = &anim_westwood_rules,
  [ANIM_RULES_RED_ALERT_2] = &anim_westwood_rules,
  [ANIM_RULES_VINIFERA] = &anim_westwood_rules,
};

/* clang-format off */
static const char *const rules[] = {
  "standard", "tiberian-sun", "yuris-revenge", "red-alert-2", "vinifera", NULL };
static const char *const rules_labels[] = {
  N_("Standard"), N_("Tiberian Sun"), N_("Yuri’s Revenge"), N_("Red Alert 2"), N_("Vinifera"),
  NULL };
static const char *const theaters[] = {
  "temperate", "snow", "urban", "new-urban", "desert", "lunar", NULL };
static const char *const theater_labels[] = {
  N_("Temperate"), N_("Snow"), N_("Urban"), N_("New Urban"), N_("Desert"), N_("Lunar"), NULL };
static const char *const colors[] = {
  "palette", "gold", "red", "blue", "green", "orange", "cyan", "purple", "pink", NULL };
static const char *const color_labels[] = {
  N_("As Drawn"), N_("Gold"), N_("Red"), N_("Blue"), N_("Green"), N_("Orange"), N_("Cyan"),
  N_("Purple"), N_("Pink"), NULL };
static const guint32 color_values[] = {
  0, 0xe8d020, 0xf02020, 0x3070e0, 0x40d030, 0xf8a020, 0x40d8e8, 0x9830c0, 0xf898e8 };

const AnimField anim_settings_fields[ANIM_SETTINGS_N_FIELDS] = {
  [ANIM_SETTINGS_TICK_RATE] = {
    "TickRate", &anim_rate_type, offsetof (AnimSettings, tick_rate),
    N_("Tick Rate"), N_("Game ticks a second") },
  [ANIM_SETTINGS_RULES] = {
    "Rules", &anim_keyword_type, offsetof (AnimSettings, rules),
    N_("Rules"), N_("How the loop fields are played"),
    .fallback = "standard", .keywords = rules, .choices = rules_labels },
  [ANIM_SETTINGS_GAME_SPEED] = {
    "GameSpeed", &anim_int_type, offsetof (AnimSettings, game_speed),
    N_("Game Speed"), N_("For Normalized; 0 is the fastest"),
    .fallback = "4", .min = 0, .max = ANIM_WESTWOOD_MAX_SPEED },
  [ANIM_SETTINGS_SEED] = {
    "Seed", &anim_int_type, offsetof (AnimSettings, seed),
    N_("Seed"), N_("Picks the random rates and delays"), .fallback = "0" },
  [ANIM_SETTINGS_GAME_FOLDER] = {
    "GameFolder", &anim_text_type, offsetof (AnimSettings, game_folder),
    N_("Game Folder"), N_("Where the game’s own archives are"), .flags = ANIM_FIELD_PATH },
  [ANIM_SETTINGS_MOD_FOLDER] = {
    "ModFolder", &anim_text_type, offsetof (AnimSettings, mod_folder),
    N_("Mod Folder"), N_("Where art is looked for first"), .flags = ANIM_FIELD_PATH },
  [ANIM_SETTINGS_THEATER] = {
    "Theater", &anim_keyword_type, offsetof (AnimSettings, theater),
    N_("Theater"), N_("Whose art is shown"),
    .fallback = "temperate", .keywords = theaters, .choices = theater_labels },
  [ANIM_SETTINGS_PLAYER_COLOR] = {
    "PlayerColor", &anim_keyword_type, offsetof (AnimSettings, player_color),
    N_("Player Colour"), N_("For art in the unit palette"),
    .fallback = "palette", .keywords = colors, .choices = color_labels },
  [ANIM_SETTINGS_KEY] = {
    "Key", &anim_key_type, offsetof (AnimSettings, keys),
    N_("Key"), N_("What plays an animation in Play mode"),
    .flags = ANIM_FIELD_FAMILY, .member_target = &anim_animation_kind },
};
/* clang-format on */

/* The default depends on the rules, so the table can't hold it. */
static void
update_settings (AnimRecord *record, const AnimRecord *before)
{
  AnimSettings *settings = (AnimSettings *) record;

  if (settings->tick_rate.numerator == rule_sets[settings->rules]->tick_rate &&
      settings->tick_rate.denominator == 1)
    anim_record_reset (record, ANIM_SETTINGS_FIELD (TICK_RATE));
}

static void
check_settings (AnimCheck *check, const AnimRecord *record)
{
  anim_check_add_notes (check, ((const AnimSettings *) record)->art_notes);

  if (anim_record_is_set (record, ANIM_SETTINGS_FIELD (TICK_RATE)) &&
      ((const AnimSettings *) record)->tick_rate.numerator <= 0)
    anim_check_report (check, ANIM_SEVERITY_ERROR, "tick-rate-not-positive",
                       ANIM_SETTINGS_FIELD (TICK_RATE), _ ("Tick Rate must be more than 0"));
}

static void
unref_backing (AnimBacking *backing)
{
  g_atomic_rc_box_release_full (backing, backing->clear);
}

static void
copy_settings (AnimRecord *record)
{
  AnimSettings *settings = (AnimSettings *) record;

  if (settings->backing != NULL)
    settings->backing = g_atomic_rc_box_acquire (settings->backing);
  if (settings->art_notes != NULL)
    g_ptr_array_ref (settings->art_notes);
}

static void
clear_settings (AnimRecord *record)
{
  g_clear_pointer (&((AnimSettings *) record)->backing, unref_backing);
  g_clear_pointer (&((AnimSettings *) record)->art_notes, g_ptr_array_unref);
}

static gboolean
equal_settings (const AnimRecord *a, const AnimRecord *b)
{
  return ((const AnimSettings *) a)->backing == ((const AnimSettings *) b)->backing;
}

const AnimKind anim_settings_kind = {
  .group = "Project",
  .size = sizeof (AnimSettings),
  .fields = anim_settings_fields,
  .n_fields = ANIM_SETTINGS_N_FIELDS,
  .copy = copy_settings,
  .clear = clear_settings,
  .equal = equal_settings,
  .update = update_settings,
  .check = check_settings,
};

const AnimSettings *
anim_snapshot_get_settings (const AnimSnapshot *snapshot)
{
  return anim_snapshot_get (snapshot, NULL, ANIM_SETTINGS_ID);
}

const AnimRuleSet *
anim_snapshot_get_rules (const AnimSnapshot *snapshot)
{
  return rule_sets[anim_snapshot_get_settings (snapshot)->rules];
}

const AnimBacking *
anim_snapshot_get_backing (const AnimSnapshot *snapshot)
{
  return anim_snapshot_get_settings (snapshot)->backing;
}

void
anim_draft_set_backing (AnimDraft *draft, AnimBacking *backing)
{
  AnimSettings *settings = anim_draft_edit (draft, ANIM_SETTINGS_ID);

  g_clear_pointer (&settings->backing, unref_backing);
  settings->backing = backing;
}

AnimListing
anim_snapshot_get_listing (const AnimSnapshot *snapshot, AnimId id)
{
  const AnimAnimation *animation = anim_snapshot_get (snapshot, &anim_animation_kind, id);
  const AnimRuleSet *set = anim_snapshot_get_rules (snapshot);

  return animation != NULL && set->get_listing != NULL ? set->get_listing (animation, snapshot)
                                                       : (AnimListing){ 0 };
}

guint32
anim_settings_get_player_color (const AnimSettings *settings)
{
  return color_values[settings->player_color];
}

AnimRate
anim_snapshot_get_tick_rate (const AnimSnapshot *snapshot)
{
  const AnimSettings *settings = anim_snapshot_get_settings (snapshot);

  return settings->tick_rate.numerator > 0 ? settings->tick_rate
                                           : (AnimRate){ rule_sets[settings->rules]->tick_rate, 1 };
}

AnimTime
anim_snapshot_measure_ticks (const AnimSnapshot *snapshot, double ticks)
{
  return anim_rate_to_time (anim_snapshot_get_tick_rate (snapshot), ticks);
}
