#include "model/export/anim-targets.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/anim-backing.h"
#include "io/anim-disk.h"
#include "io/anim-path.h"

#define MAX_UPS 2

struct AnimTargets
{
  AnimProject *spare;
  AnimId current;
  GHashTable *accepted; /* folders */
};

AnimTargets *
anim_targets_new (void)
{
  AnimTargets *self = g_new0 (AnimTargets, 1);

  self->spare = anim_project_new ();
  self->accepted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
anim_targets_free (AnimTargets *self)
{
  g_object_unref (self->spare);
  g_hash_table_unref (self->accepted);
  g_free (self);
}

static gboolean
is_ini (AnimSession *session)
{
  return anim_snapshot_get_backing (anim_session_get_snapshot (session)) != NULL;
}

AnimProject *
anim_targets_get_store (AnimSession *session)
{
  return is_ini (session) ? anim_session_get_targets (session)->spare
                          : anim_session_get_project (session);
}

static const AnimSnapshot *
get_targets (AnimSession *session)
{
  return anim_project_get_snapshot (anim_targets_get_store (session));
}

static guint
count_targets (gpointer session)
{
  return anim_snapshot_count (get_targets (session), &anim_target_kind);
}

static void
fill_target (gpointer session, guint position, GObject *item)
{
  const AnimTarget *target = NULL;
  g_autofree char *folder = NULL;

  for (guint i = 0; i <= position; i++)
    target = anim_snapshot_next (get_targets (session), &anim_target_kind, target);
  folder = anim_targets_show_path (session, target->output);
  g_object_set (item, "id", target->record.id, "title", anim_target_get_title (target), "folder",
                folder, "on-save", target->on_save, NULL);
}

AnimList *
anim_targets_list (AnimSession *session)
{
  static const AnimListSource source = {
    "AnimTargetSummary",
    count_targets,
    fill_target,
    { { "id", G_TYPE_INT },
      { "title", G_TYPE_STRING },
      { "folder", G_TYPE_STRING },
      { "on-save", G_TYPE_BOOLEAN } },
  };

  return anim_list_follow (anim_list_follow (anim_list_new (&source, session), session),
                           anim_session_get_targets (session)->spare);
}

const AnimTarget *
anim_targets_get_current (AnimSession *session)
{
  const AnimTarget *target = anim_snapshot_get (get_targets (session), &anim_target_kind,
                                                anim_session_get_targets (session)->current);

  return target != NULL ? target
                        : anim_snapshot_next (get_targets (session), &anim_target_kind, NULL);
}

void
anim_targets_set_current (AnimSession *session, AnimId id)
{
  anim_session_get_targets (session)->current = id;
}

void
anim_targets_follow_selection (AnimSession *session)
{
  const AnimTarget *target = anim_targets_get_current (session);
  const AnimAnimation *selected = anim_session_get_animation (session);
  g_autoptr (GString) name = g_string_new (NULL);

  if (!is_ini (session) || target == NULL || target->animation.name == NULL || selected == NULL)
    return;

  anim_append_escaped (name, selected->record.name, "");
  anim_targets_set_field (session, target->record.id, ANIM_TARGET_FIELD (ANIMATION), name->str,
                          NULL);
}

/* The project's file, or until it has one its first art. Exports are named after it. */
static char *
find_landmark (AnimSession *session)
{
  const char *path = anim_project_get_path (anim_session_get_project (session));
  const AnimSprite *sprite =
      anim_snapshot_next (anim_session_get_snapshot (session), &anim_sprite_kind, NULL);

  if (path == NULL && sprite != NULL)
    path = sprite->file;
  return path != NULL ? g_strdup (path) : g_build_filename (g_get_home_dir (), "untitled", NULL);
}

static char *
find_base (AnimSession *session)
{
  g_autofree char *landmark = find_landmark (session);

  return g_path_get_dirname (landmark);
}

char *
anim_targets_dup_stem (AnimSession *session)
{
  g_autofree char *landmark = find_landmark (session);

  return g_strstrip (anim_path_get_stem (landmark));
}

const char *
anim_format_get_title (const AnimFormat *format)
{
  return _ (format->title != NULL ? format->title : format->label);
}

const char *
anim_target_get_title (const AnimTarget *target)
{
  const AnimFormat *format = anim_format_find (target->format);

  return format != NULL && g_str_equal (target->record.name, format->id)
             ? anim_format_get_title (format)
             : target->record.name;
}

/* The sample, for one, is installed where nothing can be written. */
static char *
propose_folder (AnimSession *session, const char *name)
{
  g_autofree char *base = find_base (session);
  g_autofree char *leaf = g_strdelimit (g_strdup (name), " ", '-');

  return g_build_filename (anim_disk_is_writable (base) ? base : g_get_home_dir (), "export", leaf,
                           NULL);
}

void
anim_targets_add (AnimSession *session, const AnimFormat *format)
{
  AnimProject *store = anim_targets_get_store (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (store);
  g_autofree char *name = anim_draft_pick_name (draft, &anim_target_kind, format->id);
  g_autofree char *folder = propose_folder (session, name);
  g_autofree char *stem = anim_targets_dup_stem (session);
  const AnimAnimation *selected = anim_session_get_animation (session);
  AnimRecord *record = &anim_target_new (format->id)->record;

  anim_record_rename (record, name);
  anim_record_set_field (record, ANIM_TARGET_FIELD (OUTPUT), NULL, folder, NULL);

  /* The game goes on loading these files, whatever the project is later saved as. */
  if (format->uses & ANIM_USES_FILE_NAME)
    anim_record_set_field (record, ANIM_TARGET_FIELD (FILE_NAME), NULL, stem, NULL);

  /* It is off by default only for the games that were made without it. */
  if (format->uses & ANIM_USES_SEPARATE_HURT_BOXES)
    anim_record_set_field (record, ANIM_TARGET_FIELD (SEPARATE_HURT_BOXES), NULL, "true", NULL);

  /* An INI has thousands of animations, so its target takes only one. */
  if (is_ini (session) && selected != NULL)
    anim_record_set_reference (record, ANIM_TARGET_FIELD (ANIMATION), selected->record.name);

  g_hash_table_add (anim_session_get_targets (session)->accepted, g_strdup (folder));
  anim_targets_set_current (session, anim_draft_add (draft, record));
  anim_project_commit (store, draft, _ ("Add Target"), NULL);
}

void
anim_targets_remove (AnimSession *session, AnimId id)
{
  AnimProject *store = anim_targets_get_store (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (store);
  const AnimRecord *other = NULL;

  while ((other = anim_snapshot_next (get_targets (session), &anim_target_kind, other)) != NULL &&
         anim_session_get_targets (session)->current <= id)
    if (other->id != id)
      anim_targets_set_current (session, other->id);

  anim_draft_remove (draft, id);
  anim_project_commit (store, draft, _ ("Remove Target"), NULL);
}

static char *
parse_path (AnimSession *session, const char *text)
{
  g_autofree char *base = find_base (session);

  if (g_str_equal (text, "~") || g_str_has_prefix (text, "~/"))
    {
      g_autofree char *from_home = g_strconcat (".", text + 1, NULL);

      return g_canonicalize_filename (from_home, g_get_home_dir ());
    }
  return g_canonicalize_filename (text, base);
}

static gboolean
check_no_file_on_way (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *name = g_filename_display_basename (path);

  if (anim_disk_is_folder (path) || g_str_equal (parent, path))
    return TRUE;
  if (anim_disk_exists (path))
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is a file, not a folder"), name);
  return check_no_file_on_way (parent, error);
}

static gboolean
check_folder (const char *text, const char *path, GError **error)
{
  if (path == NULL)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A target needs a folder"));
  if (g_regex_match_simple ("^\\s*[a-z][a-z0-9+.-]*://", text, G_REGEX_CASELESS, 0))
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("Give the folder’s path on the disk, such as ../game/hero"));
  return check_no_file_on_way (path, error);
}

gboolean
anim_targets_set_field (
    AnimSession *session, AnimId id, const AnimField *field, const char *text, GError **error)
{
  gboolean empty = text == NULL || text[strspn (text, " \t")] == '\0';
  g_autofree char *path =
      (field->flags & ANIM_FIELD_PATH) && !empty ? parse_path (session, text) : NULL;

  if (field == ANIM_TARGET_FIELD (OUTPUT) && !check_folder (text, path, error))
    return FALSE;
  if (field == ANIM_TARGET_FIELD (OUTPUT))
    g_hash_table_add (anim_session_get_targets (session)->accepted, g_strdup (path));
  if (field == ANIM_TARGET_FIELD (ON_SAVE) && g_strcmp0 (text, "true") == 0)
    anim_targets_accept (session, id);
  return anim_project_set_field (anim_targets_get_store (session), id, field, NULL,
                                 path != NULL ? path : text, error);
}

char *
anim_targets_show_path (AnimSession *session, const char *path)
{
  g_autofree char *base = find_base (session);
  g_autofree char *near = anim_path_make_relative (path, base);
  g_autofree char *from_home = anim_path_make_relative (path, g_get_home_dir ());
  g_autofree char *with_tilde = g_strconcat ("~/", from_home, NULL);
  const char *whole = anim_path_count_ups (from_home) == 0 ? with_tilde : path;

  /* Until the project has a folder, the user can't tell what a relative path starts from. */
  gboolean relative = anim_project_get_path (anim_session_get_project (session)) != NULL &&
                      anim_path_count_ups (near) <= MAX_UPS && *near != '~' &&
                      strlen (near) <= strlen (whole);

  return g_filename_display_name (relative ? near : whole);
}

void
anim_targets_accept (AnimSession *session, AnimId id)
{
  const AnimTarget *target = anim_snapshot_get (get_targets (session), &anim_target_kind, id);

  g_hash_table_add (anim_session_get_targets (session)->accepted, g_strdup (target->output));
}

AnimTargetSet *
anim_targets_capture (AnimSession *session)
{
  g_autofree gpointer *accepted =
      g_hash_table_get_keys_as_array (anim_session_get_targets (session)->accepted, NULL);
  AnimTargetSet set = {
    .snapshot = anim_snapshot_ref (anim_session_get_snapshot (session)),
    .targets = anim_snapshot_ref (get_targets (session)),
    .path = find_landmark (session),
    .accepted = g_strdupv ((char **) accepted),
  };

  return g_memdup2 (&set, sizeof set);
}
