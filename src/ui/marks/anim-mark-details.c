#include "ui/marks/anim-mark-details.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "model/library/anim-many.h"
#include "model/marks/anim-mark-commands.h"
#include "ui/marks/anim-mark-entry.h"
#include "ui/widgets/anim-context-menu.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-style.h"

#define N_ANCHORS 9

struct _AnimMarkDetails
{
  AnimMarkSection parent_instance;

  GtkLabel *first_label, *second_label;
  AnimNote *problem, *cells, *reach;
  GtkMenuButton *holder;
  AdwPreferencesGroup *group;
  GtkWidget *name_row, *holder_row, *place_row, *form, *second_line, *anchor_row, *by_cel_row;
  AnimMarkEntry *name, *x1, *y1, *x2, *y2;
  GtkColorChooser *color;
  GtkSwitch *on, *by_cel;
  GtkToggleButton *key, *centre;
  GtkGrid *anchors;
  GtkMenuButton *more;
  gboolean renaming;
};

G_DEFINE_FINAL_TYPE (AnimMarkDetails, anim_mark_details, ANIM_TYPE_MARK_SECTION)

static AnimMarkEntry *
get_entry (AnimMarkDetails *self, int index)
{
  return (AnimMarkEntry *[]){ self->x1, self->y1, self->x2, self->y2 }[index];
}

/* The four numbers: two corners, or a centre and an extent. A point uses the first two. */
static void
spell_out (AnimMarkDetails *self, AnimMark mark, AnimVec3 pair[2])
{
  AnimAabb box = anim_mark_to_aabb (mark);
  gboolean centred = gtk_toggle_button_get_active (self->centre);

  pair[0] = centred ? anim_aabb_get_center (box) : box.min;
  pair[1] = centred ? anim_aabb_get_extent (box) : box.max;
}

static void
show_place (AnimMarkDetails *self, AnimMarkKind kind, AnimMark mark)
{
  gboolean box = kind == ANIM_MARK_BOX, centred = gtk_toggle_button_get_active (self->centre);
  const char *first = centred ? _ ("Centre") : _ ("Top Left");
  AnimVec3 pair[2];

  spell_out (self, mark, pair);
  gtk_widget_set_sensitive (self->place_row, mark.on);
  gtk_widget_set_visible (self->form, box);
  gtk_widget_set_visible (self->second_line, box);
  gtk_label_set_label (self->first_label, box ? first : _ ("Position"));
  gtk_label_set_label (self->second_label, centred ? _ ("Extent") : _ ("Bottom Right"));

  for (int i = 0; i < 4; i++)
    {
      AnimMarkEntry *entry = get_entry (self, i);
      g_autofree char *name = g_strdup_printf (
          "%s %s", gtk_label_get_text (i < 2 ? self->first_label : self->second_label),
          i % 2 ? "Y" : "X");

      anim_style_name_quietly (entry, name);
      if (mark.on)
        anim_mark_entry_show_number (entry, i % 2 ? pair[i / 2].y : pair[i / 2].x);
      else
        anim_mark_entry_show (entry, "");
    }
}

static void
show_cells (AnimMarkDetails *self, const AnimMarkView *view, AnimMarkKind kind, AnimMark box)
{
  AnimSpan span = anim_mark_get_cells (box, view->cell_size, anim_mark_view_get_edges (view));
  AnimVoxel size = anim_span_get_size (span);
  g_autofree char *text =
      g_strdup_printf (_ ("Covers %d × %d grid cells, from %d,%d to %d,%d"), size.x, size.y,
                       span.min.x, span.min.y, span.end.x - 1, span.end.y - 1);

  anim_note_show (self->cells, box.on ? text : _ ("Covers no grid cells"), "dim-label");
  gtk_widget_set_visible (GTK_WIDGET (self->cells), view->show_cells && kind == ANIM_MARK_BOX);
}

static void
show_anchors (AnimMarkDetails *self, const AnimCompiled *compiled, int cel)
{
  AnimMark pivot = anim_track_get (compiled->original->pivot,
                                   anim_definition_entry (&compiled->info.definition, cel));

  pivot = anim_compiled_flip_mark (compiled, cel, pivot.on ? pivot : ANIM_DEFAULT_PIVOT);
  for (int i = 0; i < N_ANCHORS; i++)
    gtk_toggle_button_set_active (
        GTK_TOGGLE_BUTTON (gtk_grid_get_child_at (self->anchors, i % 3, i / 3)),
        (int) pivot.anchor == i + 1);
}

static void
show_color (AnimMarkDetails *self, AnimRgb rgb)
{
  if (anim_style_get_rgb (self->color) != (rgb & 0xFFFFFF))
    anim_style_set_rgb (self->color, rgb);
}

/* Says whose the track is, and where a change to it will go. */
static void
show_holder (AnimMarkDetails *self, const AnimCompiled *compiled, const AnimTrackInfo *info)
{
  AnimMarkEditor *editor = anim_mark_section_get_editor (self);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  const AnimAnimation *original = compiled->original;
  AnimMarkPlace place = anim_mark_editor_locate (editor, info->kind, info->name);
  AnimMarkHolder holder = anim_mark_place_get_holder (&place, snapshot);
  AnimBearing bearing =
      place.facing.known ? place.facing : anim_animation_get_bearing (original, snapshot);
  g_autofree char *facing = anim_bearing_describe (bearing);
  g_autofree char *reach = NULL;
  const char *labels[] = { facing, _ ("Animation"), _ ("Character") };

  if (anim_mark_editor_edits_character (editor, info->kind, info->name))
    holder = ANIM_HOLDER_CHARACTER;
  else if (original->facings != NULL &&
           anim_many_edit_every_facing (anim_panel_get_session (self), &place, snapshot))
    reach = g_strdup (_ ("A change here is for every facing."));
  else if (bearing.known && !anim_bearing_equal (bearing, compiled->bearing))
    reach = g_strdup_printf (_ ("This is %s, flipped. A change here changes both."), facing);
  else if (original->facings != NULL && holder != ANIM_HOLDER_FACING)
    reach = g_strdup_printf (_ ("A change here is for %s alone."), facing);
  else if (holder == ANIM_HOLDER_CHARACTER)
    reach = g_strdup (_ ("A change here is for this animation alone."));

  gtk_widget_set_visible (self->holder_row, original->facings != NULL ||
                                                original->record.character != 0 || reach != NULL);
  if (g_strcmp0 (gtk_menu_button_get_label (self->holder), labels[holder]) != 0)
    gtk_menu_button_set_label (self->holder, labels[holder]);
  anim_note_show (self->reach, reach, "dim-label");
}

static void
show (AnimMarkSection *section, AnimMarkEditor *editor, const AnimCompiled *compiled)
{
  AnimMarkDetails *self = ANIM_MARK_DETAILS (section);
  int cel = anim_mark_editor_get_cel (editor);
  AnimMark mark = anim_mark_editor_get_mark (editor);
  gboolean pivot, by_cel;
  g_autofree char *heading = g_strdup_printf (
      _ ("On Cel %d"), cel + anim_session_get_first_number (anim_panel_get_session (self)));
  AnimTrackInfo info;

  /* Halfway through a renaming no track is selected, and hiding would lose the keyboard. */
  if (self->renaming)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), anim_mark_editor_get_selected (editor, &info) >= 0);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  pivot = info.kind == ANIM_MARK_PIVOT;
  by_cel = anim_mark_editor_goes_by_cel (editor, info.kind, info.name);
  adw_preferences_group_set_title (self->group, by_cel ? heading : _ ("On Every Cel"));
  gtk_widget_set_visible (GTK_WIDGET (self->key), by_cel);
  anim_note_show_error (self->problem, NULL);
  gtk_widget_set_visible (self->name_row, !pivot);
  gtk_widget_set_visible (self->anchor_row, pivot);
  gtk_widget_set_visible (self->by_cel_row, pivot);

  anim_mark_entry_show (self->name, info.name);
  show_color (self, anim_track_get_color (info.track, info.name));
  gtk_switch_set_active (self->on, mark.on);
  gtk_switch_set_active (self->by_cel, by_cel);
  gtk_toggle_button_set_active (self->key,
                                anim_track_has_key (info.track, &compiled->info.definition, cel));
  show_holder (self, compiled, &info);
  show_place (self, info.kind, mark);
  show_cells (self, anim_mark_editor_get_view (editor), info.kind, mark);
  show_anchors (self, compiled, cel);
}

static gboolean
read_number (AnimMarkEntry *entry, double *value, GError **error)
{
  const char *text = anim_mark_entry_get_text (entry);

  if (!anim_parse_double (text, value, error))
    return FALSE;
  if (fabs (*value) > ANIM_MAX_MARK_OFFSET)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("“%s” is more than %d pixels away"), text,
                      ANIM_MAX_MARK_OFFSET);
  return TRUE;
}

static void
place_edited (AnimMarkDetails *self, AnimMarkEntry *entry)
{
  AnimMarkEditor *editor = anim_mark_section_get_editor (self);
  AnimMark mark = anim_mark_editor_get_mark (editor);
  g_autoptr (GError) error = NULL;
  AnimVec3 pair[2], *edited = &pair[entry == self->x2 || entry == self->y2];

  if (!anim_mark_section_is_listening (self) || !mark.on)
    return;

  spell_out (self, mark, pair);
  if (!read_number (entry, entry == self->x1 || entry == self->x2 ? &edited->x : &edited->y,
                    &error))
    {
      anim_note_show_error (self->problem, error);
      return;
    }

  if (mark.width == 0)
    mark = (AnimMark){ TRUE, pair[0].x, pair[0].y, .angle = mark.angle };
  else if (gtk_toggle_button_get_active (self->centre))
    mark = anim_mark_from_aabb (anim_aabb_from_center (pair[0], pair[1]));
  else
    mark = anim_mark_from_aabb (anim_aabb_from_corners (pair[0], pair[1]));
  anim_mark_editor_set_mark (editor, mark, _ ("Change Mark"), TRUE);
}

static void
name_edited (AnimMarkDetails *self)
{
  g_autofree char *name = g_strdup (anim_mark_entry_get_text (self->name));
  g_autoptr (GError) error = NULL;

  if (!anim_mark_section_is_listening (self))
    return;

  self->renaming = TRUE;
  anim_mark_editor_rename (anim_mark_section_get_editor (self), name, &error);
  self->renaming = FALSE;
  anim_mark_section_refresh (self);
  anim_note_show_error (self->problem, error);
}

static void
color_set (AnimMarkDetails *self)
{
  anim_mark_editor_set_color (anim_mark_section_get_editor (self),
                              0xFF000000 | anim_style_get_rgb (self->color));
}

static void
on_switched (AnimMarkDetails *self)
{
  if (anim_mark_section_is_listening (self))
    anim_mark_editor_switch (anim_mark_section_get_editor (self), gtk_switch_get_active (self->on),
                             ANIM_CELS_CURRENT);
}

static void
key_toggled (AnimMarkDetails *self)
{
  if (anim_mark_section_is_listening (self))
    anim_mark_editor_toggle_key (anim_mark_section_get_editor (self));
}

static void
by_cel_switched (AnimMarkDetails *self)
{
  AnimMarkEditor *editor = anim_mark_section_get_editor (self);
  gboolean by_cel = gtk_switch_get_active (self->by_cel);

  if (!anim_mark_section_is_listening (self))
    return;

  anim_mark_editor_set_pivot_by_cel (editor, by_cel);
  if (!by_cel && anim_mark_editor_goes_by_cel (editor, ANIM_MARK_PIVOT, NULL))
    anim_mark_editor_spread (editor, ANIM_CELS_ALL);
}

static void
anchor_clicked (AnimMarkDetails *self, GtkWidget *button)
{
  int column, row;

  gtk_grid_query_child (self->anchors, button, &column, &row, NULL, NULL);
  anim_mark_editor_set_mark (anim_mark_section_get_editor (self),
                             (AnimMark){ .on = TRUE, .anchor = 1 + column + 3 * row },
                             _ ("Move Pivot"), TRUE);
}

static void
focus_changed (AnimMarkDetails *self, GParamSpec *pspec, GtkEventControllerFocus *focus)
{
  anim_mark_editor_hold_cel (anim_mark_section_get_editor (self),
                             gtk_event_controller_focus_contains_focus (focus));
}

static void
anim_mark_details_class_init (AnimMarkDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_MARK_SECTION_CLASS (klass)->show = show;

  g_type_ensure (ANIM_TYPE_MARK_ENTRY);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/marks/anim-mark-details.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, group);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, problem);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, first_label);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, second_label);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, cells);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, name_row);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, holder_row);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, holder);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, reach);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, place_row);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, form);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, second_line);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, anchor_row);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, by_cel_row);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, name);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, x1);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, y1);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, x2);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, y2);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, color);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, on);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, by_cel);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, key);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, centre);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, anchors);
  gtk_widget_class_bind_template_child (widget_class, AnimMarkDetails, more);
  gtk_widget_class_bind_template_callback (widget_class, anim_mark_section_refresh);
  gtk_widget_class_bind_template_callback (widget_class, name_edited);
  gtk_widget_class_bind_template_callback (widget_class, color_set);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
  gtk_widget_class_bind_template_callback (widget_class, key_toggled);
  gtk_widget_class_bind_template_callback (widget_class, by_cel_switched);
  gtk_widget_class_bind_template_callback (widget_class, focus_changed);
}

static void
anim_mark_details_init (AnimMarkDetails *self)
{
  static const char *const names[N_ANCHORS] = {
    N_ ("Top Left"), N_ ("Top"),         N_ ("Top Right"), N_ ("Left"),         N_ ("Centre"),
    N_ ("Right"),    N_ ("Bottom Left"), N_ ("Bottom"),    N_ ("Bottom Right"),
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  anim_context_menu_give (self->more, "mark");
  for (int i = 0; i < 4; i++)
    {
      g_object_set (get_entry (self, i), "input-purpose", GTK_INPUT_PURPOSE_NUMBER, "width-chars",
                    5, "max-width-chars", 5, "xalign", 0.5, "placeholder-text", i % 2 ? "Y" : "X",
                    NULL);
      g_signal_connect_swapped (get_entry (self, i), "edited", G_CALLBACK (place_edited), self);
    }
  for (int i = 0; i < N_ANCHORS; i++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "anim-mark-key-symbolic", NULL);

      anim_style_name (button, _ (names[i]));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (anchor_clicked), self);
      gtk_grid_attach (self->anchors, button, i % 3, i / 3, 1, 1);
    }
}
