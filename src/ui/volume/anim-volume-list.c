#include "ui/volume/anim-volume-list.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "model/volume/anim-volume-session.h"
#include "ui/volume/anim-volume-row.h"
#include "ui/widgets/anim-list-card.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-style.h"

struct _AnimVolumeList
{
  AnimPanel parent_instance;

  AnimVolumeSession *volumes;
  const AnimField *field;
  AnimRecord *shown;
  int shown_box;
  AnimList *entries; /* which the list holds */
  GtkListView *list;

  AdwPreferencesGroup *group;
  AnimNote *problem;
  GtkWidget *add;
  AdwBin *slot;
};

G_DEFINE_FINAL_TYPE (AnimVolumeList, anim_volume_list, ANIM_TYPE_PANEL)

static gboolean
is_bounds (const AnimVolumeList *self)
{
  return self->field == ANIM_VOLUME_FIELD (BOUNDS);
}

static gboolean
is_seeds (const AnimVolumeList *self)
{
  return self->field == ANIM_VOLUME_FIELD (SEEDS);
}

static guint
count_entries (gpointer owner)
{
  const AnimVolumeList *self = owner;
  const AnimVolume *volume = (const AnimVolume *) self->shown;

  if (volume == NULL)
    return 0;
  if (is_bounds (self))
    return 2; /* its corners */
  return is_seeds (self) ? anim_volume_get_n_seeds (volume) : anim_volume_get_n_walls (volume);
}

/* The seed or the box at @position. */
static int
get_index (const AnimVolumeList *self, int position)
{
  return is_bounds (self) ? ANIM_VOLUME_BOX_BOUNDS : position;
}

static void
append_corner (GString *text, AnimVec3 corner)
{
  anim_append_doubles (text, 3, (const double[]){ corner.x, corner.y, corner.z });
}

static char *
name_row (const AnimVolumeList *self, int position)
{
  if (is_bounds (self))
    return g_strdup (position == 0 ? _ ("Lowest Corner") : _ ("Highest Corner"));
  return g_strdup_printf (is_seeds (self) ? _ ("Seed %d") : _ ("Wall %d"), position + 1);
}

static void
fill_entry (gpointer owner, guint position, GObject *item)
{
  const AnimVolumeList *self = owner;
  const AnimVolume *volume = (const AnimVolume *) self->shown;
  int index = get_index (self, (int) position);
  /* Translators: a box goes “From” one corner “To” the other. */
  const char *title = position == 0 ? C_ ("corner", "From") : C_ ("corner", "To");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *name = name_row (self, (int) position);
  g_autofree char *detail = NULL;

  if (is_seeds (self))
    {
      AnimVisit seed = g_array_index (volume->seeds, AnimVisit, index);

      anim_seed_append (text, seed);
      detail = anim_span_contains (anim_volume_get_span (volume), seed.cell)
                   ? g_strdup_printf (_ ("depth %d"), seed.depth)
                   : g_strdup (_ ("outside"));
    }
  else
    {
      AnimAabb box = anim_volume_get_box (volume, index);
      AnimVoxel size = anim_span_get_size (anim_aabb_get_span (box, volume->edges));

      if (is_bounds (self))
        append_corner (text, position == 0 ? box.min : box.max);
      else
        anim_aabb_append (text, box);
      detail = is_bounds (self) && position == 0
                   ? g_strdup ("x,y,z")
                   : g_strdup_printf ("%d×%d×%d", size.x, size.y, size.z);
    }
  g_object_set (item, "name", name, "title", title, "text", text->str, "detail", detail, "selected",
                !is_seeds (self) && index == self->shown_box, NULL);
}

static const AnimListSource source = {
  "AnimVolumeEntryItem",
  count_entries,
  fill_entry,
  { { "name", G_TYPE_STRING },
    { "title", G_TYPE_STRING },
    { "text", G_TYPE_STRING },
    { "detail", G_TYPE_STRING },
    { "selected", G_TYPE_BOOLEAN } },
};

static void
volume_changed (AnimVolumeList *self)
{
  const AnimVolume *volume = anim_volume_session_get_volume (self->volumes);
  int box = anim_volume_session_get_state (self->volumes).box;
  gboolean another_wall = box != self->shown_box && self->field == ANIM_VOLUME_FIELD (WALLS);

  if ((gconstpointer) volume == self->shown && box == self->shown_box)
    return;

  self->shown_box = box;
  g_clear_pointer (&self->shown, anim_record_unref);
  self->shown = volume != NULL ? anim_record_ref (&volume->record) : NULL;
  anim_list_update (self->entries);
  if (volume != NULL)
    anim_note_show_problem (
        self->problem,
        anim_problems_get_worst (anim_session_get_problems (anim_panel_get_session (self)),
                                 volume->record.id, self->field));
  if (another_wall)
    anim_list_view_show_row (self->list, box);
}

/* Returns what to call the edit, or NULL if @text is refused. */
static const char *
apply_text (AnimVolumeList *self, AnimVolume *volume, int index, const char *text, GError **error)
{
  AnimVisit seed;
  AnimAabb box;

  if (is_seeds (self) && *text == '\0')
    {
      anim_volume_remove_seed (volume, index);
      return _ ("Remove Seed");
    }
  if (is_seeds (self))
    {
      if (!anim_seed_parse (text, &seed, error))
        return NULL;
      anim_volume_set_seed (volume, index, seed);
      return _ ("Move Seed");
    }

  if (!anim_aabb_parse (text, &box, error) ||
      (is_bounds (self) && !anim_grid_check_size (anim_aabb_get_span (box, volume->edges), error)))
    return NULL;
  anim_volume_set_box (volume, index, box);
  return is_bounds (self) ? _ ("Change Bounds") : _ ("Change Wall");
}

/* The bounds' text with @row's corner as typed, or NULL. A whole box can be pasted there too. */
static char *
complete_bounds (AnimVolumeList *self, AnimVolumeRow *row, const char *text, GError **error)
{
  AnimAabb bounds = ((const AnimVolume *) self->shown)->bounds;
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  GString *whole;
  double n[3];

  if (g_strv_length (parts) == 6)
    return g_strdup (text);
  if (!anim_parse_doubles (text, 3, n, error))
    return NULL;

  whole = g_string_new (NULL);
  *(anim_list_row_get_position (row) == 0 ? &bounds.min : &bounds.max) =
      (AnimVec3){ n[0], n[1], n[2] };
  anim_aabb_append (whole, bounds);
  return g_string_free (whole, FALSE);
}

static void
row_edited (AnimVolumeList *self, const char *text, AnimVolumeRow *row)
{
  int index = get_index (self, anim_list_row_get_position (row));
  g_autoptr (AnimDraft) draft = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *whole = NULL;
  const char *label = NULL;

  /* The focus may leave a row because another record has been selected. */
  if (self->shown == NULL ||
      (gconstpointer) self->shown != anim_volume_session_get_volume (self->volumes))
    return;
  if (*text == '\0' && !is_seeds (self) && !is_bounds (self))
    {
      anim_volume_session_remove_wall (self->volumes, index);
      return;
    }

  whole = is_bounds (self) ? complete_bounds (self, row, text, &error) : g_strdup (text);
  if (whole != NULL)
    label =
        apply_text (self, anim_volume_session_edit (self->volumes, &draft), index, whole, &error);
  if (error != NULL)
    {
      anim_volume_row_show_error (row, error);
      return;
    }

  anim_volume_session_commit (self->volumes, draft, label);
}

/* The views show what is being edited. */
static void
row_entered (AnimVolumeList *self, AnimVolumeRow *row)
{
  AnimVolumeState state = anim_volume_session_get_state (self->volumes);
  const AnimVolume *volume = (const AnimVolume *) self->shown;
  int index = get_index (self, anim_list_row_get_position (row));

  if (volume == NULL || anim_list_row_get_position (row) < 0)
    return;

  if (is_seeds (self))
    state.cursor = g_array_index (volume->seeds, AnimVisit, index).cell;
  else
    state.cursor = anim_span_clamp (
        anim_aabb_get_span (anim_volume_get_box (volume, index), volume->edges), state.cursor);
  state.box = is_seeds (self) ? ANIM_VOLUME_BOX_NONE : index;
  anim_volume_session_set_state (self->volumes, state);
}

/* A new seed or wall starts at the slice's cursor, ready to be typed over. */
static void
add_clicked (AnimVolumeList *self)
{
  AnimVoxel cursor = anim_volume_session_get_state (self->volumes).cursor;
  int index = (int) count_entries (self);
  g_autoptr (AnimDraft) draft = NULL;

  if (is_seeds (self))
    {
      anim_volume_set_seed (anim_volume_session_edit (self->volumes, &draft), index,
                            (AnimVisit){ cursor });
      anim_volume_session_commit (self->volumes, draft, _ ("Add Seed"));
    }
  else
    anim_volume_session_add_wall (self->volumes, anim_span_of_cell (cursor));
  anim_list_view_focus_row (self->list, index);
}

static void
reveal (AnimVolumeList *self, const AnimField *field)
{
  if (field == self->field)
    anim_list_view_focus_row (self->list, 0);
}

static GtkWidget *
create_row (gpointer item, gpointer self)
{
  AnimListRow *row = anim_list_row_new (item, 0);
  AnimVolumeRow *entry = anim_volume_row_new (row, is_bounds (self));

  g_signal_connect_swapped (entry, "edited", G_CALLBACK (row_edited), self);
  g_signal_connect_swapped (entry, "entered", G_CALLBACK (row_entered), self);
  return GTK_WIDGET (row);
}

GtkWidget *
anim_volume_list_new (AnimSession *session, const AnimField *field)
{
  AnimVolumeList *self = g_object_new (ANIM_TYPE_VOLUME_LIST, "session", session, NULL);

  self->volumes = anim_session_get_volumes (session);
  self->field = field;
  g_object_set (self->group, "title", _ (field->label), "description", _ (field->help), NULL);
  gtk_widget_set_visible (self->add, !is_bounds (self));
  anim_style_name (self->add, is_seeds (self) ? _ ("Add Seed") : _ ("Add Wall"));

  self->entries = anim_list_new (&source, self);
  self->list = anim_list_card_new (self->slot, _ (field->label), self->entries, create_row, self);
  anim_panel_connect (self, self->volumes, "changed", G_CALLBACK (volume_changed));
  anim_panel_connect (self, session, "reveal", G_CALLBACK (reveal));
  volume_changed (self);
  return GTK_WIDGET (self);
}

static void
anim_volume_list_finalize (GObject *object)
{
  g_clear_pointer (&ANIM_VOLUME_LIST (object)->shown, anim_record_unref);

  G_OBJECT_CLASS (anim_volume_list_parent_class)->finalize (object);
}

static void
anim_volume_list_class_init (AnimVolumeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_volume_list_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/volume/anim-volume-list.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, group);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, problem);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, add);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, slot);
  gtk_widget_class_bind_template_callback (widget_class, add_clicked);
}

static void
anim_volume_list_init (AnimVolumeList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
