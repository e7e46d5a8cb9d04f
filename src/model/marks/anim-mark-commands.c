#include "model/marks/anim-mark-commands.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/control/anim-attachments.h"
#include "document/marks/anim-marks-edit.h"
#include "model/library/anim-many.h"

/* An edit under way. It starts from the project's last step, which during a drag is not what the
 * editor shows. */
typedef struct
{
  AnimMarkEditor *editor;
  AnimProject *project;
  AnimDraft *draft;
  AnimAnimation *animation; /* a scratch copy, as the facing shows it */
  const AnimCompiled *compiled;
  AnimMarkPlace place;
  int cel;
  AnimMarkKind kind;
  char *name;
} Edit;

static void
clear_edit (Edit *edit)
{
  g_clear_pointer (&edit->draft, anim_draft_free);
  if (edit->animation != NULL)
    anim_record_unref (&edit->animation->record);
  g_free (edit->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Edit, clear_edit)

static AnimMarkPlace *
locate (Edit *edit)
{
  edit->place.kind = edit->kind;
  edit->place.name = edit->name;
  return &edit->place;
}

static gboolean
begin_on (Edit *edit, AnimMarkEditor *editor, AnimMarkKind kind, const char *name)
{
  g_autoptr (AnimRecord) shown = NULL;
  const AnimAnimation *original;

  edit->compiled = anim_mark_editor_get_compiled (editor);
  if (edit->compiled == NULL)
    return FALSE;

  edit->editor = editor;
  edit->project = anim_session_get_project (anim_mark_editor_get_session (editor));
  edit->draft = anim_project_edit (edit->project);
  edit->place = anim_mark_editor_locate (editor, kind, NULL);
  original = anim_snapshot_get (anim_draft_peek (edit->draft), NULL, edit->place.animation);
  shown =
      &anim_animation_resolve (original, anim_animation_get_facing (original, edit->place.facing),
                               anim_draft_peek (edit->draft))
           ->record;
  edit->animation = anim_record_copy (shown);
  edit->cel = anim_mark_editor_get_cel (editor);
  edit->kind = kind;
  edit->name = g_strdup (name);
  return TRUE;
}

static gboolean
begin (Edit *edit, AnimMarkEditor *editor)
{
  AnimTrackInfo info;

  return anim_mark_editor_get_selected (editor, &info) >= 0 &&
         begin_on (edit, editor, info.kind, info.name);
}

static const AnimTrack *
get_track (const Edit *edit)
{
  return anim_marks_find (edit->animation, edit->kind, edit->name);
}

static void
put_track (Edit *edit, AnimTrack *track)
{
  anim_marks_set_track (edit->animation, edit->kind, edit->name, track);
  if (anim_mark_editor_edits_character (edit->editor, edit->kind, edit->name))
    anim_mark_place_set_character (locate (edit), edit->draft, track);
  else if (anim_many_edit_every_facing (anim_mark_editor_get_session (edit->editor), locate (edit),
                                        anim_draft_peek (edit->draft)))
    anim_mark_place_set_all (locate (edit), edit->draft, track);
  else
    anim_mark_place_set (locate (edit), edit->draft, track);
}

/* A character's box is the same on every cel, since its animations differ in length. */
static gboolean
has_keys (const Edit *edit)
{
  return edit->kind == ANIM_MARK_PIVOT ||
         anim_mark_editor_goes_by_cel (edit->editor, edit->kind, edit->name);
}

static void
put_key (Edit *edit, AnimMark mark)
{
  AnimKey key = { 0, anim_compiled_flip_mark (edit->compiled, edit->cel,
                                              anim_mark_constrain (mark, edit->kind)) };

  if (!anim_mark_editor_goes_by_cel (edit->editor, edit->kind, edit->name))
    put_track (edit, anim_track_new (get_track (edit) ? get_track (edit)->color : 0, &key, 1));
  else
    put_track (edit, anim_track_with_key (get_track (edit), &edit->compiled->info.definition,
                                          edit->cel, key.mark));
}

/* If the playhead rests in an animation that follows, it comes back to show what changed. */
static void
commit (Edit *edit, const char *label, gboolean merge)
{
  AnimPlayback *playback = anim_session_get_playback (anim_mark_editor_get_session (edit->editor));
  g_autofree char *key =
      g_strdup_printf ("%u %u %g %s %d %d %s", edit->place.animation,
                       anim_mark_editor_get_character (edit->editor) != NULL,
                       edit->place.facing.known ? edit->place.facing.degrees : -1, label, edit->cel,
                       edit->kind, edit->name);

  if (!anim_project_commit (edit->project, edit->draft, label, merge ? key : NULL))
    return;

  anim_mark_editor_select (edit->editor, edit->kind, edit->name);
  if (!anim_playback_get_playing (playback))
    anim_playback_show_cel (playback, edit->cel);
}

void
anim_mark_editor_set_mark (AnimMarkEditor *self, AnimMark mark, const char *label, gboolean merge)
{
  g_auto (Edit) edit = { 0 };

  if (!begin (&edit, self))
    return;

  put_key (&edit, mark);
  commit (&edit, label, merge);
}

/* Off for a cel with nothing on it. */
static AnimMark
fit_to_cel (const Edit *edit, int cel)
{
  AnimMark box = anim_compiled_fit_box (edit->compiled, cel);

  if (edit->kind == ANIM_MARK_BOX)
    return box;
  return (AnimMark){ box.on, floor (box.x + box.width / 2), floor (box.y + box.height / 2),
                     .angle =
                         anim_compiled_get_mark (edit->compiled, get_track (edit), cel).angle };
}

static AnimMark
suggest (const Edit *edit)
{
  AnimSize canvas = anim_compiled_get_canvas (edit->compiled, edit->cel);
  AnimMark mark = fit_to_cel (edit, edit->cel);

  return mark.on ? mark : (AnimMark){ TRUE, 0, 0, canvas.width, canvas.height };
}

void
anim_mark_editor_add (AnimMarkEditor *self, AnimMarkKind kind, const char *name, AnimMark mark)
{
  gboolean box = kind == ANIM_MARK_BOX;
  g_auto (Edit) edit = { 0 };

  if (!begin_on (&edit, self, kind, NULL))
    return;

  /* Games look marks up by name, so these are not translated. */
  edit.name = anim_marks_pick_name (edit.animation, kind, name ? name : box ? "box" : "point");
  put_key (&edit, mark.on ? mark : suggest (&edit));
  commit (&edit, box ? _ ("Add Box") : _ ("Add Point"), FALSE);
}

void
anim_mark_editor_delete (AnimMarkEditor *self)
{
  g_auto (Edit) edit = { 0 };
  g_autofree char *message = NULL;
  g_autoptr (AnimTrack) off = NULL;
  const AnimTrack *usual;

  if (!begin (&edit, self) || get_track (&edit) == NULL)
    return;

  message = edit.kind == ANIM_MARK_PIVOT ? g_strdup (_ ("Pivot reset"))
                                         : g_strdup_printf (_ ("“%s” deleted"), edit.name);
  usual = anim_mark_place_get_inherited (locate (&edit), anim_draft_peek (edit.draft),
                                         ANIM_HOLDER_CHARACTER);
  if (anim_mark_editor_edits_character (self, edit.kind, edit.name))
    anim_mark_place_set_character (locate (&edit), edit.draft, NULL);
  else if (usual != NULL && edit.kind != ANIM_MARK_PIVOT)
    {
      off = anim_track_new (usual->color, usual->keys, 0);
      anim_mark_place_set_all (locate (&edit), edit.draft, off);
      g_free (message);
      message = g_strdup_printf (_ ("“%s” is the character’s, so it was only switched off here"),
                                 edit.name);
    }
  else
    anim_mark_place_set_all (locate (&edit), edit.draft, NULL);
  if (edit.kind == ANIM_MARK_POINT)
    anim_attachments_follow_point (edit.draft, edit.place.animation, edit.name, NULL);
  commit (&edit, edit.kind == ANIM_MARK_PIVOT ? _ ("Reset Pivot") : _ ("Delete Mark"), FALSE);
  anim_session_tell_undoable (anim_mark_editor_get_session (self), message);
}

gboolean
anim_mark_editor_rename (AnimMarkEditor *self, const char *name, GError **error)
{
  g_auto (Edit) edit = { 0 };

  if (!begin (&edit, self) || edit.kind == ANIM_MARK_PIVOT)
    return TRUE;

  /* A colour that goes by the name would change for no reason that anyone could see. */
  if (anim_track_find_usual_color (name) == 0)
    anim_mark_place_recolor (locate (&edit), edit.draft,
                             anim_track_get_color (get_track (&edit), edit.name));
  if (!anim_mark_place_rename (locate (&edit), edit.draft, name, error))
    return FALSE;

  if (edit.kind == ANIM_MARK_POINT)
    anim_attachments_follow_point (edit.draft, edit.place.animation, edit.name, name);
  g_free (edit.name);
  edit.name = g_strdup (name);
  commit (&edit, _ ("Rename"), FALSE);
  return TRUE;
}

void
anim_mark_editor_set_color (AnimMarkEditor *self, AnimRgb color)
{
  g_auto (Edit) edit = { 0 };

  if (!begin (&edit, self) || edit.kind == ANIM_MARK_PIVOT)
    return;

  anim_mark_place_recolor (locate (&edit), edit.draft, color);
  commit (&edit, _ ("Change Colour"), TRUE);
}

/* What the cel has, with a pivot's preset kept as one. */
static AnimMark
get_stated_mark (const Edit *edit)
{
  AnimMark mark = anim_compiled_get_mark (edit->compiled, get_track (edit), edit->cel);

  if (mark.on || edit->kind != ANIM_MARK_PIVOT)
    return mark;
  return anim_compiled_flip_mark (edit->compiled, edit->cel, ANIM_DEFAULT_PIVOT);
}

/* Each selected animation then shows @track as its character's, or as its own if it has none. */
static void
give_to_characters (Edit *edit, const AnimTrack *track)
{
  g_autoptr (GArray) ids =
      anim_many_list (anim_mark_editor_get_session (edit->editor), ANIM_ANIMATION_FIELD (PIVOT));
  AnimMarkPlace place = *locate (edit);

  if (ids->len == 0)
    g_array_append_val (ids, place.animation);
  for (guint i = 0; i < ids->len; i++)
    {
      const AnimRecord *record;

      place.animation = g_array_index (ids, AnimId, i);
      record = anim_snapshot_get (anim_draft_peek (edit->draft), NULL, place.animation);
      if (record->character != 0)
        anim_mark_place_set_character (&place, edit->draft, track);
      anim_mark_place_set_all (&place, edit->draft, track);
    }
}

void
anim_mark_editor_share (AnimMarkEditor *self, AnimMarkHolder with)
{
  g_auto (Edit) edit = { 0 };
  g_autoptr (AnimTrack) steady = NULL;
  AnimKey key;

  if (!anim_mark_editor_can_share (self, with) || !begin (&edit, self))
    return;

  if (with == ANIM_HOLDER_ANIMATION)
    {
      anim_mark_place_set_all (locate (&edit), edit.draft, get_track (&edit));
      commit (&edit, _ ("Use in Every Facing"), FALSE);
      return;
    }

  key = (AnimKey){ 0, anim_compiled_flip_mark (edit.compiled, edit.cel, get_stated_mark (&edit)) };
  steady = anim_track_new (get_track (&edit) != NULL ? get_track (&edit)->color : 0, &key, 1);
  give_to_characters (&edit, steady);
  commit (&edit, _ ("Give to the Character"), FALSE);
}

void
anim_mark_editor_inherit (AnimMarkEditor *self, AnimMarkHolder from)
{
  g_auto (Edit) edit = { 0 };

  if (!anim_mark_editor_can_inherit (self, from) || !begin (&edit, self))
    return;

  anim_mark_place_set (
      locate (&edit), edit.draft,
      anim_mark_place_get_inherited (locate (&edit), anim_draft_peek (edit.draft), from));
  commit (&edit, _ ("Use the Inherited Mark"), FALSE);
}

void
anim_mark_editor_toggle_key (AnimMarkEditor *self)
{
  g_auto (Edit) edit = { 0 };
  const AnimDefinition *definition;
  gboolean keyed;

  if (!begin (&edit, self) || !has_keys (&edit))
    return;

  definition = &edit.compiled->info.definition;
  keyed = anim_track_has_key (get_track (&edit), definition, edit.cel);
  put_track (&edit, keyed
                        ? anim_track_without_key (get_track (&edit), definition, edit.cel)
                        : anim_track_with_key (get_track (&edit), definition, edit.cel,
                                               anim_compiled_flip_mark (edit.compiled, edit.cel,
                                                                        get_stated_mark (&edit))));
  commit (&edit, keyed ? _ ("Remove Key") : _ ("Add Key"), FALSE);
}

void
anim_mark_editor_move_key (AnimMarkEditor *self, int from, int to)
{
  g_auto (Edit) edit = { 0 };

  if (!begin (&edit, self) || !has_keys (&edit))
    return;

  put_track (&edit, anim_track_with_key_moved (get_track (&edit), &edit.compiled->info.definition,
                                               from, to));
  commit (&edit, _ ("Move Key"), FALSE);
}

void
anim_mark_editor_nudge (AnimMarkEditor *self, int dx, int dy, gboolean resize)
{
  AnimMark mark = anim_mark_editor_get_mark (self);

  if (!mark.on)
    return;

  resize = resize && mark.width > 0;
  *(resize ? &mark.width : &mark.x) += dx;
  *(resize ? &mark.height : &mark.y) += dy;
  anim_mark_editor_set_mark (self, mark, resize ? _ ("Resize Box") : _ ("Move Mark"), TRUE);
}

/* Gives each cel in @scope the @mark, or with NULL its own fit. */
static void
put_marks (Edit *edit, AnimCelScope scope, const AnimMark *mark)
{
  int n_cels, count = MAX (edit->compiled->info.definition.n_cels, 1);
  const gboolean *cels =
      anim_session_get_cels (anim_mark_editor_get_session (edit->editor), &n_cels);
  g_autofree gboolean *selected = g_new0 (gboolean, count);
  g_autofree AnimMark *marks = g_new0 (AnimMark, count);

  if (scope == ANIM_CELS_CURRENT || !has_keys (edit))
    {
      put_key (edit, mark != NULL ? *mark : fit_to_cel (edit, edit->cel));
      return;
    }

  for (int cel = 0; cel < count; cel++)
    {
      selected[cel] = scope == ANIM_CELS_ALL ||
                      (scope == ANIM_CELS_ALONE ? cel == edit->cel : cel < n_cels && cels[cel]);
      if (selected[cel])
        marks[cel] =
            anim_compiled_flip_mark (edit->compiled, cel, mark ? *mark : fit_to_cel (edit, cel));
    }
  put_track (edit, anim_track_with_marks (get_track (edit), &edit->compiled->info.definition,
                                          selected, marks));
}

static AnimMark
find_nearest (const Edit *edit)
{
  int n_cels = edit->compiled->info.definition.n_cels;
  AnimMark mark = { 0 };

  for (int cel = edit->cel; cel >= 0 && !mark.on; cel--)
    mark = anim_compiled_get_mark (edit->compiled, get_track (edit), cel);
  for (int cel = edit->cel; cel < n_cels && !mark.on; cel++)
    mark = anim_compiled_get_mark (edit->compiled, get_track (edit), cel);
  return mark.on ? mark : suggest (edit);
}

void
anim_mark_editor_switch (AnimMarkEditor *self, gboolean on, AnimCelScope scope)
{
  g_auto (Edit) edit = { 0 };
  AnimMark mark;

  if (!begin (&edit, self) || edit.kind == ANIM_MARK_PIVOT ||
      anim_mark_editor_get_mark (self).on == on)
    return;

  mark = on ? find_nearest (&edit) : (AnimMark){ 0 };
  put_marks (&edit, scope, &mark);
  commit (&edit, on ? _ ("Switch Mark On") : _ ("Switch Mark Off"), FALSE);
}

void
anim_mark_editor_fit (AnimMarkEditor *self, AnimCelScope scope)
{
  g_auto (Edit) edit = { 0 };

  if (!begin (&edit, self))
    return;
  if (edit.compiled->art == NULL ||
      (scope == ANIM_CELS_CURRENT && !fit_to_cel (&edit, edit.cel).on))
    {
      anim_session_tell (anim_mark_editor_get_session (self), _ ("There are no pixels to fit to"),
                         NULL, NULL);
      return;
    }

  put_marks (&edit, scope, NULL);
  commit (&edit, _ ("Fit to Pixels"), FALSE);
}

void
anim_mark_editor_spread (AnimMarkEditor *self, AnimCelScope scope)
{
  g_auto (Edit) edit = { 0 };
  AnimMark mark;

  if (!begin (&edit, self))
    return;

  mark = get_stated_mark (&edit);
  put_marks (&edit, scope, &mark);
  commit (&edit, _ ("Copy to Cels"), FALSE);
}

char *
anim_mark_editor_copy (AnimMarkEditor *self)
{
  g_auto (Edit) edit = { 0 };
  g_autoptr (AnimTrack) track = NULL;
  const AnimField *field;
  GString *line;

  if (!begin (&edit, self) || !get_stated_mark (&edit).on)
    return NULL;

  field = anim_marks_get_field (edit.kind);
  track = anim_track_new (get_track (&edit) != NULL ? get_track (&edit)->color : 0,
                          &(AnimKey){ 0, get_stated_mark (&edit) }, 1);
  line = g_string_new (field->key);
  if (edit.kind != ANIM_MARK_PIVOT)
    anim_append_escaped (g_string_append_c (line, ' '), edit.name, "=");
  field->type->format (field, &track, g_string_append_c (line, '='));
  return g_string_free (line, FALSE);
}

static int
count_selected_cels (AnimMarkEditor *self)
{
  int n_cels, count = 0;
  const gboolean *cels = anim_session_get_cels (anim_mark_editor_get_session (self), &n_cels);

  for (int cel = 0; cel < n_cels; cel++)
    count += cels[cel] != FALSE;
  return count;
}

gboolean
anim_mark_editor_paste (AnimMarkEditor *self, const char *text, GError **error)
{
  g_autoptr (AnimRecord) scratch = anim_record_new (&anim_animation_kind, "");
  g_auto (GStrv) halves = g_strsplit (text, "=", 2);
  g_auto (Edit) edit = { 0 };
  AnimTrackInfo info;
  gboolean is_new;

  if (g_strv_length (halves) == 2)
    anim_record_set (scratch, g_strstrip (halves[0]), halves[1], NULL);
  anim_marks_get_nth ((AnimAnimation *) scratch, 0, &info);
  if (info.track == NULL || info.track->n_keys == 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The clipboard has no box, point or pivot"));
  if (!begin_on (&edit, self, info.kind, info.name))
    return TRUE;

  is_new = get_track (&edit) == NULL;
  put_marks (&edit, count_selected_cels (self) > 1 ? ANIM_CELS_SELECTED : ANIM_CELS_CURRENT,
             &info.track->keys[0].mark);
  if (is_new)
    anim_mark_place_recolor (locate (&edit), edit.draft, info.track->color);
  commit (&edit, _ ("Paste Mark"), FALSE);
  return TRUE;
}
