#include "ui/volume/anim-volume-list.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "model/volume/anim-volume-session.h"
#include "ui/volume/anim-volume-row.h"

/* A longer list is shown a page at a time. */
#define PAGE_ROWS 12

struct _AnimVolumeList
{
  AnimPanel parent_instance;

  AnimVolumeSession *volumes;
  const AnimField *field;
  AnimRecord *shown;
  int shown_box;
  int first; /* the entry that the top row shows */
  AnimVolumeRow *rows[PAGE_ROWS];

  GtkLabel *title, *help, *problem, *page;
  GtkWidget *add, *pager;
  GtkListBox *list;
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

static int
count_entries (const AnimVolumeList *self, const AnimVolume *volume)
{
  if (is_bounds (self))
    return 2; /* its corners */
  return (int) (is_seeds (self) ? anim_volume_get_n_seeds (volume)
                                : anim_volume_get_n_walls (volume));
}

/* The seed or the box that @row shows. */
static int
get_index (const AnimVolumeList *self, AnimVolumeRow *row)
{
  return is_bounds (self) ? ANIM_VOLUME_BOX_BOUNDS
                          : self->first + gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
}

static gboolean
is_first (AnimVolumeRow *row)
{
  return gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) == 0;
}

static void
append_corner (GString *text, AnimVec3 corner)
{
  anim_append_doubles (text, 3, (const double[]){ corner.x, corner.y, corner.z });
}

static char *
name_row (const AnimVolumeList *self, AnimVolumeRow *row)
{
  if (is_bounds (self))
    return g_strdup (is_first (row) ? _ ("Lowest Corner") : _ ("Highest Corner"));
  return g_strdup_printf (is_seeds (self) ? _ ("Seed %d") : _ ("Wall %d"),
                          get_index (self, row) + 1);
}

static void
show_row (AnimVolumeList *self, AnimVolumeRow *row, const AnimVolume *volume)
{
  int index = get_index (self, row);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *name = name_row (self, row);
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
        append_corner (text, is_first (row) ? box.min : box.max);
      else
        anim_aabb_append (text, box);
      detail = is_bounds (self) && is_first (row)
                   ? g_strdup ("x,y,z")
                   : g_strdup_printf ("%d×%d×%d", size.x, size.y, size.z);
    }
  anim_volume_row_show (row, name, text->str, detail, !is_seeds (self) && index == self->shown_box);
}

static void
show_entries (AnimVolumeList *self)
{
  const AnimVolume *volume = (const AnimVolume *) self->shown;
  const AnimDiagnostic *problem = anim_problems_get_worst (
      anim_session_get_problems (anim_panel_get_session (self)), volume->record.id, self->field);
  int count = count_entries (self, volume);
  g_autofree char *page = NULL;

  self->first = CLAMP (self->first, 0, MAX (count - 1, 0)) / PAGE_ROWS * PAGE_ROWS;
  for (int i = 0; i < PAGE_ROWS && self->rows[i] != NULL; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->rows[i]), self->first + i < count);
      if (self->first + i < count)
        show_row (self, self->rows[i], volume);
    }

  /* Translators: which entries of a list are showing, such as “13–24 of 40”. */
  page = g_strdup_printf (_ ("%d–%d of %d"), self->first + 1, MIN (self->first + PAGE_ROWS, count),
                          count);
  gtk_label_set_text (self->page, page);
  gtk_widget_set_visible (self->pager, count > PAGE_ROWS);
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  if (problem == NULL)
    return;

  gtk_label_set_text (self->problem, problem->message);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->problem),
      (const char *[]){ "caption", problem->severity == ANIM_SEVERITY_ERROR ? "error" : "warning",
                        NULL });
}

static void
volume_changed (AnimVolumeList *self)
{
  const AnimVolume *volume = anim_volume_session_get_volume (self->volumes);
  int box = anim_volume_session_get_state (self->volumes).box;

  if ((gconstpointer) volume == self->shown && box == self->shown_box)
    return;

  if (box != self->shown_box && box >= 0 && !is_seeds (self))
    self->first = box;
  self->shown_box = box;
  g_clear_pointer (&self->shown, anim_record_unref);
  if (volume == NULL)
    return;

  self->shown = anim_record_ref (&volume->record);
  show_entries (self);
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
  *(is_first (row) ? &bounds.min : &bounds.max) = (AnimVec3){ n[0], n[1], n[2] };
  anim_aabb_append (whole, bounds);
  return g_string_free (whole, FALSE);
}

static void
row_edited (AnimVolumeList *self, const char *text, AnimVolumeRow *row)
{
  int index = get_index (self, row);
  g_autoptr (AnimDraft) draft = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *whole = NULL;
  const char *label = NULL;

  /* The focus may leave a row because another record has been selected. */
  if (self->shown == NULL ||
      (gconstpointer) self->shown != anim_volume_session_get_volume (self->volumes) ||
      index >= count_entries (self, (const AnimVolume *) self->shown))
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
      anim_volume_row_set_problem (row, error->message);
      return;
    }

  anim_volume_session_commit (self->volumes, draft, label);
  show_entries (self);
}

/* The views show what is being edited. */
static void
row_entered (AnimVolumeList *self, AnimVolumeRow *row)
{
  AnimVolumeState state = anim_volume_session_get_state (self->volumes);
  const AnimVolume *volume = (const AnimVolume *) self->shown;
  int index = get_index (self, row);

  if (volume == NULL || index >= count_entries (self, volume))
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
  int index = count_entries (self, (const AnimVolume *) self->shown);
  g_autoptr (AnimDraft) draft = NULL;

  self->first = index;
  if (is_seeds (self))
    {
      anim_volume_set_seed (anim_volume_session_edit (self->volumes, &draft), index,
                            (AnimVisit){ cursor });
      anim_volume_session_commit (self->volumes, draft, _ ("Add Seed"));
    }
  else
    anim_volume_session_add_wall (self->volumes, anim_span_of_cell (cursor));
  gtk_widget_grab_focus (GTK_WIDGET (self->rows[index % PAGE_ROWS]));
}

static void
turn_page (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AnimVolumeList *self = ANIM_VOLUME_LIST (widget);

  self->first += g_variant_get_int32 (parameter) * PAGE_ROWS;
  show_entries (self);
}

static void
reveal (AnimVolumeList *self, const AnimField *field)
{
  if (field == self->field)
    gtk_widget_grab_focus (GTK_WIDGET (self->rows[0]));
}

GtkWidget *
anim_volume_list_new (AnimSession *session, const AnimField *field)
{
  AnimVolumeList *self = g_object_new (ANIM_TYPE_VOLUME_LIST, "session", session, NULL);

  self->volumes = anim_volume_session_get (session);
  self->field = field;
  gtk_label_set_text (self->title, _ (field->label));
  gtk_label_set_text (self->help, _ (field->help));
  gtk_widget_set_visible (self->add, !is_bounds (self));
  anim_style_name (self->add, is_seeds (self) ? _ ("Add Seed") : _ ("Add Wall"));

  for (int i = 0; i < (is_bounds (self) ? 2 : PAGE_ROWS); i++)
    {
      self->rows[i] = anim_volume_row_new (!is_bounds (self));
      gtk_list_box_append (self->list, GTK_WIDGET (self->rows[i]));
      if (is_bounds (self))
        /* Translators: a box goes “From” one corner “To” the other. */
        anim_volume_row_set_title (self->rows[i],
                                   i == 0 ? C_ ("corner", "From") : C_ ("corner", "To"));
      anim_panel_connect (self, self->rows[i], "edited", G_CALLBACK (row_edited));
      anim_panel_connect (self, self->rows[i], "entered", G_CALLBACK (row_entered));
    }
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
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, title);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, help);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, problem);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, page);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, add);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, pager);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeList, list);
  gtk_widget_class_bind_template_callback (widget_class, add_clicked);
  gtk_widget_class_install_action (widget_class, "entries.turn", "i", turn_page);
}

static void
anim_volume_list_init (AnimVolumeList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
