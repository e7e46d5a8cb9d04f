#include "ui/library/anim-library-row.h"

#include <glib/gi18n.h>

#include "document/anim-describe.h"
#include "document/anim-outline.h"
#include "document/characters/anim-skin.h"
#include "document/volume/anim-volume.h"
#include "model/volume/anim-fills.h"
#include "ui/skins/anim-skin-actions.h"
#include "ui/widgets/anim-style.h"

struct _AnimLibraryRow
{
  AnimPanel parent_instance;

  AnimLibraryList *rows;
  GSignalGroup *item;
  AnimId id;              /* of the item's record */
  AnimCompiled *compiled; /* an animation's, as it was when the row last changed */

  GtkDrawingArea *thumbnail;
  GtkWidget *group;
  GtkButton *fold;
  GtkImage *icon, *mark;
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
      anim_paint_rounded (cr, 2, 2, width - 4, height - 4, 4);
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
  AnimListing listing = anim_snapshot_get_listing (anim_session_get_snapshot (session), record->id);
  int count;

  if (listing.unlisted)
    return g_strdup (listing.is_building ? _ ("Building") : _ ("Not an animation"));
  if (self->compiled != NULL)
    {
      AnimClip clip = anim_clip_compile (&self->compiled->info.definition);

      return anim_describe_clip (&clip);
    }
  if (record->kind == &anim_skin_kind)
    return ((const AnimSkin *) record)->layer == 0
               ? g_strdup (_ ("Skin"))
               : g_strdup_printf (_ ("Layer %d"), ((const AnimSkin *) record)->layer);
  if (record->kind == &anim_character_kind)
    {
      count = anim_library_list_count_animations (self->rows, record->id);
      return g_strdup_printf (ngettext ("%d animation", "%d animations", count), count);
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
set_class (AnimLibraryRow *self, const char *name, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), name);
}

/* The first sprite after the characters has a heading, and so has the first volume. */
static const char *
get_heading (const AnimSnapshot *snapshot, const AnimRecord *record)
{
  gboolean volume = record->kind == &anim_volume_kind;

  if ((!volume && record->kind != &anim_sprite_kind) ||
      anim_snapshot_next (snapshot, record->kind, NULL) != record)
    return NULL;
  if (volume)
    return _ ("Volumes");
  return anim_snapshot_next (snapshot, &anim_character_kind, NULL) != NULL ? _ ("Sprites") : NULL;
}

/* What follows from the rest of the list. */
static void
show_place (AnimLibraryRow *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  const AnimRecord *record = anim_snapshot_get (snapshot, NULL, self->id);
  gboolean folded = anim_library_list_is_folded (self->rows, self->id);
  gboolean folds = anim_library_list_can_fold (self->rows, self->id);
  g_autofree char *summary = NULL;
  const char *heading;
  char *length;

  if (record == NULL)
    return;

  summary = summarize (self, record);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->summary), summary);

  /* An animation's length is left to the tooltip. */
  if (self->compiled != NULL && (length = g_strrstr (summary, " · ")) != NULL)
    *length = '\0';
  heading = get_heading (snapshot, record);
  gtk_label_set_text (self->title, anim_record_get_short_name (record, snapshot));
  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (GTK_LABEL (self->group), heading != NULL ? heading : "");
  gtk_widget_set_visible (self->group, heading != NULL);

  set_class (self, "member", anim_outline_get_parent (snapshot, record) != 0);
  gtk_widget_set_child_visible (GTK_WIDGET (self->fold), folds);
  gtk_button_set_icon_name (self->fold, folded ? "pan-end-symbolic" : "pan-down-symbolic");
  anim_style_name (self->fold, folded ? _ ("Unfold") : _ ("Fold"));
  if (folds)
    gtk_accessible_update_state (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                 GTK_ACCESSIBLE_STATE_EXPANDED, !folded, -1);
  else
    gtk_accessible_reset_state (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                GTK_ACCESSIBLE_STATE_EXPANDED);
}

static void
show_record (AnimLibraryRow *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  const AnimRecord *record = anim_snapshot_get (snapshot, NULL, self->id);
  const AnimAnimation *animation = anim_snapshot_get (snapshot, &anim_animation_kind, self->id);
  g_autoptr (AnimCompiled) before = self->compiled;
  gboolean head;

  self->compiled = animation != NULL ? anim_compile (snapshot, animation) : NULL;
  if (record == NULL)
    return;

  head = record->kind == &anim_sprite_kind || record->kind == &anim_character_kind;
  anim_style_name_quietly (gtk_widget_get_parent (GTK_WIDGET (self)), record->name);
  set_class (self, "head", head);
  gtk_widget_set_visible (GTK_WIDGET (self->fold), head);
  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), animation != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), animation == NULL && !head);
  gtk_image_set_from_icon_name (self->icon, record->kind == &anim_skin_kind ? "anim-skin-symbolic"
                                                                            : "anim-cube-symbolic");
  gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
  show_place (self);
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

GtkWidget *
anim_library_row_new (AnimSession *session, AnimLibraryList *rows, GtkListItem *list_item)
{
  AnimLibraryRow *self = g_object_new (ANIM_TYPE_LIBRARY_ROW, "session", session, NULL);

  self->rows = g_object_ref (rows);
  anim_panel_connect (self, rows, "changed", G_CALLBACK (show_place));
  anim_panel_connect (self, list_item, "notify::item", G_CALLBACK (list_item_changed));
  return GTK_WIDGET (self);
}

GtkWidget *
anim_library_row_find (GtkListView *list, AnimId id)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (list)); id != 0 && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *row = gtk_widget_get_first_child (child);

      if (ANIM_IS_LIBRARY_ROW (row) && ANIM_LIBRARY_ROW (row)->id == id)
        return row;
    }
  return NULL;
}

const AnimRecord *
anim_library_row_get_record (AnimLibraryRow *self)
{
  return anim_snapshot_get (anim_session_get_snapshot (anim_panel_get_session (self)), NULL,
                            self->id);
}

GtkWidget *
anim_library_row_get_title (AnimLibraryRow *self)
{
  return GTK_WIDGET (self->title);
}

void
anim_library_row_include (AnimLibraryRow *self)
{
  g_autoptr (AnimItem) item = g_signal_group_dup_target (self->item);

  if (item != NULL && !anim_session_is_selected (anim_panel_get_session (self), item))
    anim_session_select (anim_panel_get_session (self), self->id);
}

static gboolean
tell_cut_name (GtkLabel *title, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (title));
  return pango_layout_is_ellipsized (gtk_label_get_layout (title));
}

static void
fold_clicked (AnimLibraryRow *self)
{
  anim_library_list_fold (self->rows, self->id,
                          !anim_library_list_is_folded (self->rows, self->id));
}

static void
fills_changed (AnimLibraryRow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->icon)))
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
  g_object_unref (ANIM_LIBRARY_ROW (object)->rows);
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
  gtk_widget_class_bind_template_child (widget_class, AnimLibraryRow, fold);
  gtk_widget_class_bind_template_callback (widget_class, fold_clicked);
  gtk_widget_class_bind_template_callback (widget_class, tell_cut_name);
}

static void
anim_library_row_init (AnimLibraryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->thumbnail, draw_thumbnail, self, NULL);
  anim_skin_actions_accept_drops (GTK_WIDGET (self), (AnimRecordFunc) anim_library_row_get_record);
  self->item = g_signal_group_new (ANIM_TYPE_ITEM);
  g_signal_group_connect_swapped (self->item, "changed", G_CALLBACK (show_record), self);
}
