#include "formats/westwood/ini/anim-ini-keys.h"

#include "document/westwood/anim-infantry.h"

#define NAMES_ANIMATIONS (ANIM_INI_NAMES_SECTIONS | ANIM_INI_NAMES_ANIMATIONS)

/* clang-format off */
static const struct
{
  AnimIniTraits traits;
  const char *const *names;
} groups[] = {
  { ANIM_INI_OF_LOOP, (const char *const[]){
      "Start", "End", "LoopStart", "LoopEnd", "LoopCount", "RandomRate", "RandomLoopDelay",
      "PingPong", "Reverse", "TrailerSeperation", NULL } },
  { ANIM_INI_OF_LOOP | NAMES_ANIMATIONS, (const char *const[]){ "Next", NULL } },
  { ANIM_INI_OF_ANIMATION, (const char *const[]){
      "Rate", "Normalized", "Shadow", "Translucent", "Translucency", "Flat", "Tiled", "AltPalette",
      "YDrawOffset", "Layer", "Surface", "Report", "StartSound", "Crater", "Scorch", "Damage",
      "Bouncer", "IsMeteor", "DetailLevel", "UseNormalLight", NULL } },
  { ANIM_INI_OF_ANIMATION | NAMES_ANIMATIONS, (const char *const[]){
      "TrailerAnim", "ExpireAnim", "BounceAnim", "Spawns", "WakeAnim", "SplashAnims", NULL } },
  { ANIM_INI_OF_PROJECTILE, (const char *const[]){
      "AnimLow", "AnimHigh", "AnimRate", "AnimPalette", "Rotates", "UseLineTrail", NULL } },
  { ANIM_INI_OF_PROJECTILE | NAMES_ANIMATIONS, (const char *const[]){ "Trailer", NULL } },
  { ANIM_INI_OF_OTHER, (const char *const[]){
      "Cameo", "Voxel", "Remapable", "PrimaryFireFLH", "TerrainPalette", "Ready", "Walk", NULL } },
  { ANIM_INI_OF_OTHER | ANIM_INI_OF_BUILDING, (const char *const[]){
      "Foundation", "Buildup", NULL } },
  { ANIM_INI_OF_OTHER | ANIM_INI_OF_BUILDING | ANIM_INI_NAMES_PART, (const char *const[]){
      "BibShape", "DoorAnim", "DeployingAnim", "DeployingAnimDamaged", "UnderDoorAnim",
      "UnderDoorAnimDamaged", "RoofDeployingAnim", "RoofDeployingAnimDamaged", "UnderRoofDoorAnim",
      "UnderRoofDoorAnimDamaged", NULL } },
  { ANIM_INI_OF_OTHER | ANIM_INI_NAMES_SECTIONS | ANIM_INI_NAMES_SEQUENCE,
    (const char *const[]){ "Sequence", NULL } },
  { ANIM_INI_NAMES_SECTIONS, (const char *const[]){ ANIM_INI_INHERITS, NULL } },
};

static const char *const slots[] = {
  "ActiveAnim", "IdleAnim", "SpecialAnim", "SuperAnim", "ProductionAnim", "PreProductionAnim",
  "LowPower", "SuperLowPower", "PowerUp1Anim", "PowerUp2Anim", "PowerUp3Anim",
  "PowerUp1DamagedAnim", "PowerUp2DamagedAnim", "PowerUp3DamagedAnim", NULL };
/* clang-format on */

/* What follows the first of @words that @name starts with; or all of it. */
static const char *
skip_word (const char *name, const char *const *words)
{
  for (; *words != NULL; words++)
    if (g_str_has_prefix (name, *words))
      return name + strlen (*words);
  return name;
}

/* Such as ActiveAnimTwoDamaged, but not ActiveAnimTwoZAdjust. */
static gboolean
names_building_animation (const char *name)
{
  const char *rest = skip_word (name, slots);

  if (rest == name)
    return FALSE;
  rest = skip_word (rest, (const char *const[]){ "Two", "Three", "Four", NULL });
  return *skip_word (rest, (const char *const[]){ "Damaged", "Garrisoned", NULL }) == '\0';
}

/* Drops what pasted text brings along unseen, such as a no-break space. The game's keys are all
 * ASCII, so that is every other byte, whichever charset it came in. */
static char *
keep_visible (const char *name)
{
  GString *visible = g_string_new (NULL);

  for (const char *c = name; *c != '\0'; c++)
    if (g_ascii_isgraph (*c))
      g_string_append_c (visible, *c);
  return g_string_free (visible, FALSE);
}

/* Returns whether @name is @known exactly. */
static gboolean
compare (AnimIniKey *key, const char *name, const char *visible, const char *known)
{
  if (g_ascii_tolower (*visible) != g_ascii_tolower (*known) ||
      g_ascii_strcasecmp (visible, known) != 0)
    return FALSE;

  key->meant = g_str_equal (name, known) ? NULL : known;
  return key->meant == NULL;
}

AnimIniKey
anim_ini_key_describe (const char *name)
{
  g_autofree char *visible = keep_visible (name);
  AnimIniKey key = { 0 };
  const AnimSlotType *slot = anim_slot_find_key (visible, &key.slot_field);

  if (slot != NULL && compare (&key, name, visible, anim_slot_get_key (slot, key.slot_field)))
    key.slot = slot;
  for (const AnimField *field = NULL; (field = anim_ini_next_field (field)) != NULL;)
    if (compare (&key, name, visible, field->key))
      key.field = field;
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    for (const char *const *known = groups[i].names; *known != NULL; known++)
      if (compare (&key, name, visible, *known))
        key.traits = groups[i].traits;
  for (guint i = 0; anim_infantry_get_nth_key (i) != NULL; i++)
    key.is_action |= compare (&key, name, visible, anim_infantry_get_nth_key (i));

  if (names_building_animation (name))
    key.traits = ANIM_INI_OF_OTHER | ANIM_INI_OF_BUILDING | NAMES_ANIMATIONS;
  if (g_ascii_strcasecmp (name, "TrailerSeparation") == 0)
    key.meant = ANIM_ANIMATION_FIELD (TRAILER_SEPARATION)->key;
  return key;
}

const AnimField *
anim_ini_next_field (const AnimField *field)
{
  for (int i = field != NULL ? anim_ini_field_index (field) + 1 : 0; i < ANIM_ANIMATION_N_FIELDS;
       i++)
    if (anim_westwood_is_key (&anim_animation_fields[i]))
      return &anim_animation_fields[i];
  return NULL;
}
