#include "cli/anim-export-options.h"

#include <glib/gi18n.h>

#include "cli/anim-cli.h"
#include "core/anim-error.h"
#include "document/control/anim-calls.h"
#include "formats/anim-export.h"

AnimExportRequest anim_export_request;

static char *file_name, *animation, *padding, *extrude, *max_size, *scale, *facing, *length;
static char **characters, **skins, **inputs;
static gboolean no_trim, no_merge, used_only, power_of_two, separate_hurt_boxes;

const GOptionEntry anim_export_options[] = {
  { "format", 'f', 0, G_OPTION_ARG_FILENAME, &anim_export_request.format_id,
    N_ ("One that “formats” lists as written"), N_ ("ID") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &anim_export_request.output,
    N_ ("The folder to write to"), N_ ("DIR") },
  { "target", 't', 0, G_OPTION_ARG_FILENAME_ARRAY, &anim_export_request.names,
    N_ ("Run only this saved target; may be repeated"), N_ ("NAME") },
  { "save-target", 0, 0, G_OPTION_ARG_FILENAME, &anim_export_request.name_to_save,
    N_ ("Also keep this export in the project, as a target"), N_ ("NAME") },
  { "on-save", 0, 0, G_OPTION_ARG_NONE, &anim_export_request.on_save,
    N_ ("Have the window run that target at every save") },
  { "check", 0, 0, G_OPTION_ARG_NONE, &anim_export_request.check,
    N_ ("Write nothing, and fail if a file is stale, missing or left over") },
  { "watch", 0, 0, G_OPTION_ARG_NONE, &anim_export_request.watch,
    N_ ("Export again whenever the project or its art changes") },
  { "file-name", 0, 0, G_OPTION_ARG_FILENAME, &file_name,
    N_ ("Name the files after this, not the project"), N_ ("NAME") },
  { "animation", 0, 0, G_OPTION_ARG_FILENAME, &animation,
    N_ ("Export only this one, and what it needs"), N_ ("NAME") },
  { "character", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &characters,
    N_ ("Export only this character; may be repeated"), N_ ("NAME") },
  { "no-trim", 0, 0, G_OPTION_ARG_NONE, &no_trim, N_ ("Keep frames’ clear edges in the atlas") },
  { "no-merge", 0, 0, G_OPTION_ARG_NONE, &no_merge, N_ ("Store identical frames separately") },
  { "used-only", 0, 0, G_OPTION_ARG_NONE, &used_only,
    N_ ("Pack only the frames that animations show") },
  { "padding", 0, 0, G_OPTION_ARG_FILENAME, &padding, N_ ("Clear pixels round each frame (1)"),
    "N" },
  { "extrude", 0, 0, G_OPTION_ARG_FILENAME, &extrude,
    N_ ("How often to repeat frames’ edge pixels (0)"), "N" },
  { "max-size", 0, 0, G_OPTION_ARG_FILENAME, &max_size, N_ ("The longest side of a page (4096)"),
    "N" },
  { "power-of-two", 0, 0, G_OPTION_ARG_NONE, &power_of_two,
    N_ ("Give pages sides such as 256 or 512") },
  { "scale", 0, 0, G_OPTION_ARG_FILENAME, &scale, N_ ("Make pictures this many times as large (1)"),
    "N" },
  { "facing", 0, 0, G_OPTION_ARG_FILENAME, &facing,
    N_ ("Make pictures of only the facing nearest this, such as SE"), N_ ("DIRECTION") },
  { "skin", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &skins,
    N_ ("Draw pictures with this skin worn; may be repeated"), N_ ("NAME") },
  { "input", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &inputs,
    N_ ("Make a picture of a take with this call, as trace does; may be repeated"),
    N_ ("MS:CALL") },
  { "length", 0, 0, G_OPTION_ARG_FILENAME, &length, N_ ("How long the take lasts, such as 2000ms"),
    N_ ("TIME") },
  { "separate-hurt-boxes", 0, 0, G_OPTION_ARG_NONE, &separate_hurt_boxes,
    N_ ("Give hurt boxes a collision layer on which they don’t report each other") },
  { NULL },
};

typedef struct
{
  const char *option;
  const AnimField *field;
  const char *text; /* NULL unless it was given */
  char **names;     /* for a list, of which the text is the first */
} Key;

static gboolean
get_key (guint index, Key *key)
{
  const Key keys[] = {
    { "--file-name", ANIM_TARGET_FIELD (FILE_NAME), file_name },
    { "--no-trim", ANIM_TARGET_FIELD (TRIM), no_trim ? "false" : NULL },
    { "--no-merge", ANIM_TARGET_FIELD (MERGE), no_merge ? "false" : NULL },
    { "--used-only", ANIM_TARGET_FIELD (USED_ONLY), used_only ? "true" : NULL },
    { "--padding", ANIM_TARGET_FIELD (PADDING), padding },
    { "--extrude", ANIM_TARGET_FIELD (EXTRUDE), extrude },
    { "--max-size", ANIM_TARGET_FIELD (MAX_SIZE), max_size },
    { "--power-of-two", ANIM_TARGET_FIELD (POWER_OF_TWO), power_of_two ? "true" : NULL },
    { "--scale", ANIM_TARGET_FIELD (SCALE), scale },
    { "--facing", ANIM_TARGET_FIELD (FACING), facing },
    { "--character", ANIM_TARGET_FIELD (CHARACTERS), characters ? *characters : NULL, characters },
    { "--skin", ANIM_TARGET_FIELD (SKINS), skins != NULL ? *skins : NULL, skins },
    { "--input", ANIM_TARGET_FIELD (INPUT), inputs != NULL ? *inputs : NULL, inputs },
    { "--length", ANIM_TARGET_FIELD (LENGTH), length },
    { "--separate-hurt-boxes", ANIM_TARGET_FIELD (SEPARATE_HURT_BOXES),
      separate_hurt_boxes ? "true" : NULL },
  };

  if (index < G_N_ELEMENTS (keys))
    *key = keys[index];
  return index < G_N_ELEMENTS (keys);
}

static gboolean
check_text (const char *text, GError **error)
{
  return g_utf8_validate (text, -1, NULL) ||
         anim_fail (error, ANIM_ERROR_INVALID, _ ("A name or a value is not valid text"));
}

static gboolean
apply_key (AnimTarget *target, const Key *key, GError **error)
{
  g_autoptr (GArray) calls = anim_calls_new ();

  if (key->names == NULL)
    return check_text (key->text, error) &&
           anim_record_set_field (&target->record, key->field, NULL, key->text, error);

  for (char **name = key->names; *name != NULL; name++)
    if (!check_text (*name, error) ||
        (**name == '\0' && !anim_fail (error, ANIM_ERROR_INVALID, _ ("A name can’t be empty"))) ||
        (key->field == ANIM_TARGET_FIELD (INPUT) && !anim_calls_add_text (calls, *name, error)))
      return FALSE;
  anim_target_set_names (target, key->field, (const char *const *) key->names);
  return TRUE;
}

/* The palette that art is read with is also the one to write it in. */
static void
apply_palette (AnimTarget *target)
{
  const AnimFormat *format = target->format != NULL ? anim_format_find (target->format) : NULL;
  g_autofree char *path = NULL;

  if (anim_cli_get_palette () == NULL || format == NULL || !(format->uses & ANIM_USES_PALETTE))
    return;

  path = g_canonicalize_filename (anim_cli_get_palette (), NULL);
  anim_record_set_field (&target->record, ANIM_TARGET_FIELD (PALETTE), NULL, path, NULL);
}

gboolean
anim_export_options_apply (AnimTarget *target, GError **error)
{
  Key key;

  apply_palette (target);

  for (guint i = 0; get_key (i, &key); i++)
    if (key.text != NULL && !apply_key (target, &key, error))
      {
        g_prefix_error (error, "%s: ", key.option);
        return FALSE;
      }

  if (animation != NULL)
    anim_record_set_reference (&target->record, ANIM_TARGET_FIELD (ANIMATION), animation);
  return animation == NULL || check_text (animation, error);
}

void
anim_export_options_note_unused (const AnimTarget *target, GPtrArray *notes)
{
  const AnimFormat *format = anim_format_find (target->format);
  Key key;

  for (guint i = 0; format != NULL && get_key (i, &key); i++)
    if (key.text != NULL && !anim_format_uses (format, key.field))
      anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, "option-unused",
                            _ ("%s does nothing for “%s”"), key.option, format->id);
}
