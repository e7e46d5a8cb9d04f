#include "ui/library/anim-library-row.h"

#include <glib/gi18n.h>

#include "document/anim-describe.h"
#include "model/volume/anim-fills.h"
#include "ui/widgets/anim-style.h"

struct _AnimLibraryRow
{
  AnimPanel parent_instance;

  GSignalGroup *item;
  AnimId id;              /* of the item's record */
  AnimCompiled *compiled; /* an animation's, as it was when the row last changed */

  GtkDrawingArea *thumbnail;
  GtkWidget *icon, *group;
  GtkImage *mark;
  GtkLabel *title, *summary;
};

G_DEFINE_FINAL_TYPE (AnimLibraryRow, anim_library_row, ANIM_TYPE_PANEL)

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AnimLibraryRow *self = data;
  const AnimCompiled *compiled = self->compiled;
  AnimBounds bounds;

  if (compiled == NULL)
    return;

  if (compiled->art == NULL)
    {
      anim_paint_set_color (cr, anim_style_get_theme (GTK_WIDGET (area)).foreground, 0.06);
      anim_paint_rounded (cr, 4, 4, width - 8, height - 8, 6);
      cairo_fill (cr);
      return;
    }

  /* The middle of the loop tells animations apart better than their first cels do. */
  bounds = anim_definition_bounds (&compiled->info.definition);
  anim_paint_thumbnail (cr, compiled,
                        anim_definition_frame (&compiled->info.definition,
                                               (bounds.loop_first + bounds.loop_last) / 2),
                        anim_compiled_find_crop (compiled), (AnimRect){ 0, 0, width, height });
}

static char *
summarize (AnimLibraryRow *self, const AnimRecord *record)
{
  AnimSession *session = anim_panel_get_session (self);
  int count;

  if (anim_snapshot_get_listing (anim_session_get_snapshot (session), record->id).unlisted)
    return g_strdup (_ ("Not an animation"));
  if (self->compiled != NULL)
    {
      AnimClip clip = anim_clip_compile (&self->compiled->info.definition);

      return anim_describe_clip (&clip);
    }
  if (record->kind != &anim_sprite_kind)
    return anim_fills_describe (anim_session_get_fills (session), record->id);

  count = anim_sprite_get_n_frames ((const AnimSprite *) record);
  return g_strdup_printf (ngettext ("%d frame", "%d frames", count), count);
}

static void
show_mark (AnimLibraryRow *self)
{
  const AnimDiagnostic *problem = anim_problems_get_worst (
      anim_session_get_problems (anim_panel_get_session (self)), self->id, NULL);
  gboolean shown = problem != NULL && problem->severity > ANIM_SEVERITY_NOTE;

  gtk_widget_set_visible (GTK_WIDGET (self->mark), shown);
  if (shown)
    {
      anim_style_show_severity (self->mark, problem->severity);
      anim_style_name (self->mark, problem->message);
    }
}

static void
show_record (AnimLibraryRow *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  const AnimRecord *record = anim_snapshot_get (snapshot, NULL, self->id);
  const AnimAnimation *animation = anim_snapshot_get (snapshot, &anim_animation_kind, self->id);
  gboolean heading = record != NULL && record->kind == &anim_sprite_kind;
  g_autoptr (AnimCompiled) before = self->compiled;
  g_autofree char *summary = NULL;

  self->compiled = animation != NULL ? anim_compile (snapshot, animation) : NULL;
  if (record == NULL)
    return;

  summary = summarize (self, record);
  anim_style_name_quietly (gtk_widget_get_parent (GTK_WIDGET (self)), record->name);
  gtk_label_set_text (self->title, record->name);
  gtk_label_set_text (self->summary, summary);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (gtk_widget_get_parent (GTK_WIDGET (self->title))),
                                  heading ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  (heading ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), "sprite");
  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), animation != NULL);
  gtk_widget_set_visible (self->icon, animation == NULL && !heading);
  gtk_widget_set_visible (self->group,
                          animation == NULL && !heading &&
                              anim_snapshot_next (snapshot, record->kind, NULL) == record);
  gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
}

static void
list_item_changed (AnimLibraryRow *self, GParamSpec *pspec, GtkListItem *list_item)
{
  AnimItem *item = gtk_list_item_get_item (list_item);

  self->id = item != NULL ? anim_item_get_record (item)->id : 0;
  g_signal_group_set_target (self->item, item);
  show_record (self);
  show_mark (self);
}

void
anim_library_row_follow (AnimLibraryRow *self, GtkListItem *list_item)
{
  anim_panel_connect (self, list_item, "notify::item", G_CALLBACK (list_item_changed));
}

static void
fills_changed (AnimLibraryRow *self)
{
  if (gtk_widget_get_visible (self->icon))
    show_record (self);
}

static void
anim_library_row_setup (AnimPanel *panel, AnimSession *session)
{
  anim_panel_connect (panel, anim_session_get_problems (session), "changed",
                      G_CALLBACK (show_mark));
  anim_panel_connect (panel, anim_session_get_fills (session), "changed",
                      G_CALLBACK (fills_changed));
}

static void
anim_library_row_finalize (GObject *object)
{
  g_object_unref (ANIM_LIBRARY_ROW (object)->item);
  g_clear_pointer (&ANIM_LIBRARY_ROW (object)->compiled, anim_compiled_unref);

  G_OBJECT_CLASS (anim_library_row_parent_class)->finalize (object);
}

static void
anim_library_row_class_init (AnimLibraryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_library_row_finalize;
  ANIM_PANEL_CLASS (klass)->setup = anim_library_row_setup;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/library/anim-library-row.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimLibraryRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, AnimLibraryRow, icon);
  gtk_widget_class_bind_template_child (widget_class, AnimLibraryRow, group);
  gtk_widget_class_bind_template_child (widget_class, AnimLibraryRow, mark);
  gtk_widget_class_bind_template_child (widget_class, AnimLibraryRow, title);
  gtk_widget_class_bind_template_child (widget_class, AnimLibraryRow, summary);
}

static void
anim_library_row_init (AnimLibraryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->thumbnail, draw_thumbnail, self, NULL);
  self->item = g_signal_group_new (ANIM_TYPE_ITEM);
  g_signal_group_connect_swapped (self->item, "changed", G_CALLBACK (show_record), self);
}
