#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/anim-cli.h"
#include "document/anim-rules.h"
#include "document/anim-target.h"
#include "document/characters/anim-skin.h"
#include "document/characters/anim-views.h"
#include "document/control/anim-control.h"
#include "document/marks/anim-sound.h"
#include "formats/anim-json-out.h"

static gboolean as_json, show_all;

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON") },
  { "all", 0, 0, G_OPTION_ARG_NONE, &show_all, N_ ("List an INI’s other sections too") },
  { NULL },
};

static AnimSize
get_size (const AnimSprite *sprite)
{
  if (sprite->art == NULL)
    return sprite->grid;
  return (AnimSize){ anim_art_get_width (sprite->art), anim_art_get_height (sprite->art) };
}

/* A sprite that does not exist still has the name that it was asked for by. */
static const char *
get_sprite_name (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  return anim_animation_get_original (animation, snapshot, NULL)->sprite.name;
}

static const char *
get_next_name (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimRecord *next = anim_snapshot_get (snapshot, NULL, animation->next.id);

  return next != NULL && animation->record.character != 0 ? next->name : animation->next.name;
}

static const char *
get_character_name (const AnimRecord *record, const AnimSnapshot *snapshot)
{
  const AnimCharacter *character = anim_record_get_character (record, snapshot);

  return character != NULL ? character->record.name : NULL;
}

typedef void (*FacingFunc) (const AnimRecord *animation,
                            const char *facing,
                            const char *sprite,
                            gboolean flipped,
                            gpointer data);

static void
foreach_facing (const AnimAnimation *animation,
                const AnimSnapshot *snapshot,
                FacingFunc func,
                gpointer data)
{
  g_autoptr (GArray) views = anim_animation_list_views (animation, snapshot);

  for (guint i = 0; i < views->len; i++)
    {
      const AnimView *view = &g_array_index (views, AnimView, i);
      const char *own = view->facing != NULL ? view->facing->sprite.name : NULL;
      g_autofree char *name = anim_bearing_format (view->bearing);

      if (view->bearing.known)
        func (&animation->record, name, own != NULL ? own : get_sprite_name (animation, snapshot),
              view->flip != ANIM_FLIP_NONE, data);
    }
}

static gboolean
is_listed (const AnimRecord *record, const AnimSnapshot *snapshot)
{
  return show_all || !anim_snapshot_get_listing (snapshot, record->id).unlisted;
}

static const char *
name_mode (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  AnimMode mode = anim_snapshot_get_listing (snapshot, animation->record.id).plays_once
                      ? ANIM_MODE_ONESHOT
                      : anim_animation_define (animation, snapshot).mode;

  return ANIM_ANIMATION_FIELD (MODE)->keywords[mode];
}

static void
add_sprite (JsonBuilder *builder, const AnimSprite *sprite)
{
  g_autofree char *file = g_filename_display_name (sprite->file);

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", sprite->record.name);
  anim_json_put_int (builder, "frames", anim_sprite_get_n_frames (sprite));
  anim_json_put_int (builder, "width", get_size (sprite).width);
  anim_json_put_int (builder, "height", get_size (sprite).height);
  anim_json_put_string (builder, "file", file);
  json_builder_end_object (builder);
}

static void
add_facing (const AnimRecord *animation,
            const char *facing,
            const char *sprite,
            gboolean flipped,
            gpointer builder)
{
  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", facing);
  anim_json_put_string (builder, "sprite", sprite);
  anim_json_put_boolean (builder, "flipped", flipped);
  json_builder_end_object (builder);
}

static void
add_skin (JsonBuilder *builder, const AnimSkin *skin, const AnimSnapshot *snapshot)
{
  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", skin->record.name);
  anim_json_put_string (builder, "character", get_character_name (&skin->record, snapshot));
  anim_json_put_int (builder, "layer", skin->layer);
  anim_json_put_object (builder, "sprites");
  for (AnimValue value = { 0 };
       anim_record_next_value (&skin->record, ANIM_SKIN_FIELD (SPRITE), &value);)
    anim_json_put_string (builder, value.member, (*(AnimReference **) value.slot)->name);
  json_builder_end_object (builder);
  json_builder_end_object (builder);
}

static void
add_characters_and_skins (JsonBuilder *builder, const AnimSnapshot *snapshot)
{
  const AnimRecord *record = NULL;

  anim_json_put_array (builder, "characters");
  while ((record = anim_snapshot_next (snapshot, &anim_character_kind, record)) != NULL)
    {
      json_builder_begin_object (builder);
      anim_json_put_string (builder, "name", record->name);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  anim_json_put_array (builder, "skins");
  while ((record = anim_snapshot_next (snapshot, &anim_skin_kind, record)) != NULL)
    add_skin (builder, (const AnimSkin *) record, snapshot);
  json_builder_end_array (builder);
}

#define CONTROL                                                       \
  (ANIM_ANIMATION_BIT (NEXT_ONE_OF) | ANIM_ANIMATION_BIT (PRIORITY) | \
   ANIM_ANIMATION_BIT (BUFFER) | ANIM_ANIMATION_BIT (CANCEL) | ANIM_ANIMATION_BIT (ATTACH))

/* Those of the animation's keys that say what may follow it, cut into it, or ride on it. */
static GPtrArray *
list_control_keys (const AnimRecord *animation)
{
  GPtrArray *keys = anim_record_list_keys (animation, "=");

  for (guint i = keys->len; i-- > 0;)
    if (!anim_animation_field_is_in (anim_kind_find_field (animation->kind, keys->pdata[i], NULL),
                                     CONTROL))
      g_ptr_array_remove_index (keys, i);
  return keys;
}

static void
add_control (JsonBuilder *builder, const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  g_autoptr (GPtrArray) keys = list_control_keys (&animation->record);

  anim_json_put_int (builder, "priority", anim_animation_get_priority (animation, snapshot));
  anim_json_put_object (builder, "control");
  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *value = anim_record_get (&animation->record, keys->pdata[i]);

      anim_json_put_string (builder, keys->pdata[i], value);
    }
  json_builder_end_object (builder);
}

static void
add_animation (JsonBuilder *builder, const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  AnimDefinition definition = anim_animation_define (animation, snapshot);
  AnimListing listing = anim_snapshot_get_listing (snapshot, animation->record.id);

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", animation->record.name);
  anim_json_put_string (builder, "sprite", get_sprite_name (animation, snapshot));
  anim_json_put_int (builder, "cels", definition.n_cels);
  anim_json_put_string (builder, "mode", name_mode (animation, snapshot));
  anim_json_put_string (builder, "next", get_next_name (animation, snapshot));
  if (listing.role != NULL)
    anim_json_put_string (builder, "role", listing.role);
  if (listing.image != NULL)
    anim_json_put_string (builder, "image", listing.image);
  anim_json_put_string (builder, "character", get_character_name (&animation->record, snapshot));
  anim_json_put_array (builder, "facings");
  foreach_facing (animation, snapshot, add_facing, builder);
  json_builder_end_array (builder);
  add_control (builder, animation, snapshot);
  json_builder_end_object (builder);
}

static void
add_sounds (JsonBuilder *builder, const AnimSnapshot *snapshot)
{
  const AnimSound *sound = NULL;

  anim_json_put_array (builder, "sounds");
  while ((sound = anim_snapshot_next (snapshot, &anim_sound_kind, sound)) != NULL)
    {
      g_autofree char *file = g_filename_display_name (sound->file);

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "name", sound->record.name);
      anim_json_put_string (builder, "file", file);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
print_json (const AnimSnapshot *snapshot)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  gconstpointer record = NULL;

  json_builder_begin_object (builder);
  anim_json_put_string (
      builder, "rules",
      ANIM_SETTINGS_FIELD (RULES)->keywords[anim_snapshot_get_settings (snapshot)->rules]);
  anim_json_put_array (builder, "sprites");
  while ((record = anim_snapshot_next (snapshot, &anim_sprite_kind, record)) != NULL)
    add_sprite (builder, record);
  json_builder_end_array (builder);

  anim_json_put_array (builder, "animations");
  while ((record = anim_snapshot_next (snapshot, &anim_animation_kind, record)) != NULL)
    if (is_listed (record, snapshot))
      add_animation (builder, record, snapshot);
  json_builder_end_array (builder);
  add_characters_and_skins (builder, snapshot);
  add_sounds (builder, snapshot);
  json_builder_end_object (builder);
  anim_cli_print_json (builder);
}

static void
print_sprite (const AnimSprite *sprite)
{
  int count = anim_sprite_get_n_frames (sprite);

  printf (ngettext ("\t%d frame of %dx%d", "\t%d frames of %dx%d", count), count,
          get_size (sprite).width, get_size (sprite).height);
}

static void
print_facing (const AnimRecord *animation,
              const char *facing,
              const char *sprite,
              gboolean flipped,
              gpointer data)
{
  g_autofree char *name = g_strconcat (facing, " ", animation->name, NULL);

  printf ("\n%s", anim_facing_kind.group);
  anim_cli_print_column (name);
  anim_cli_print_column (sprite != NULL ? sprite : "");
  fputs (flipped ? "\tflipped" : "", stdout);
}

static void
print_skin (const AnimSkin *skin)
{
  printf (_ ("\tlayer %d"), skin->layer);
  for (AnimValue value = { 0 };
       anim_record_next_value (&skin->record, ANIM_SKIN_FIELD (SPRITE), &value);)
    {
      g_autofree char *pair =
          g_strconcat (value.member, "=", (*(AnimReference **) value.slot)->name, NULL);

      anim_cli_print_column (pair);
    }
}

static void
print_control (const AnimRecord *animation)
{
  g_autoptr (GPtrArray) keys = list_control_keys (animation);

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *value = anim_record_get (animation, keys->pdata[i]);
      g_autofree char *line = g_strconcat (keys->pdata[i], "=", value, NULL);

      if (i == 0)
        {
          fputs ("\nControl", stdout);
          anim_cli_print_column (animation->name);
        }
      anim_cli_print_column (line);
    }
}

static void
print_animation (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  AnimDefinition definition = anim_animation_define (animation, snapshot);
  const char *sprite = get_sprite_name (animation, snapshot);

  printf (ngettext ("\t%d cel", "\t%d cels", definition.n_cels), definition.n_cels);
  anim_cli_print_column (sprite != NULL ? sprite : "");
  anim_cli_print_column (name_mode (animation, snapshot));
  if (animation->next.name != NULL)
    anim_cli_print_column (get_next_name (animation, snapshot));
  foreach_facing (animation, snapshot, print_facing, NULL);
  print_control (&animation->record);
}

static void
print_text (const AnimSnapshot *snapshot)
{
  const AnimRecord *record = NULL;

  for (const AnimKind *const *kind = anim_kinds; *kind != NULL; kind++)
    while ((record = anim_snapshot_next (snapshot, *kind, record)) != NULL)
      if (record->id != ANIM_SETTINGS_ID && is_listed (record, snapshot))
        {
          fputs (record->kind->group, stdout);
          anim_cli_print_column (record->name);
          if (record->kind == &anim_sprite_kind)
            print_sprite ((const AnimSprite *) record);
          else if (record->kind == &anim_animation_kind)
            print_animation ((const AnimAnimation *) record, snapshot);
          else if (record->kind == &anim_skin_kind)
            print_skin ((const AnimSkin *) record);
          else if (record->kind == &anim_sound_kind)
            anim_cli_print_column (((const AnimSound *) record)->file);
          else if (record->kind == &anim_target_kind)
            anim_cli_print_column (((const AnimTarget *) record)->format);
          putchar ('\n');
        }
}

static AnimExit
run_info (char **arguments)
{
  g_autoptr (AnimOpened) opened = anim_cli_open (arguments[0]);
  gconstpointer sprite = NULL;
  gboolean readable = TRUE;

  if (opened == NULL)
    return ANIM_EXIT_FAILED;

  while ((sprite = anim_snapshot_next (opened->snapshot, &anim_sprite_kind, sprite)) != NULL)
    readable &= anim_cli_check (opened, arguments[0], sprite);

  if (anim_snapshot_get_rules (opened->snapshot)->finds_art)
    readable &=
        anim_cli_check (opened, arguments[0], anim_snapshot_get_settings (opened->snapshot));

  if (as_json)
    print_json (opened->snapshot);
  else
    print_text (opened->snapshot);
  return readable ? ANIM_EXIT_DONE : ANIM_EXIT_FAILED;
}

const AnimCommand anim_command_info = {
  .name = "info",
  .parameters = "FILE",
  .summary = N_ ("List the sprites, characters, animations and skins"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .shuns_pixels = TRUE,
  .run = run_info,
};
