#include "ui/widgets/anim-divider.h"

struct _AnimDivider
{
  AdwBin parent_instance;

  int size, cut;
  gboolean placing;
};

G_DEFINE_FINAL_TYPE (AnimDivider, anim_divider, ADW_TYPE_BIN)

int
anim_divider_get_size (AnimDivider *self)
{
  return self->size;
}

void
anim_divider_set_size (AnimDivider *self, int size)
{
  self->size = size;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
anim_divider_set_cut (AnimDivider *self, int cut)
{
  self->cut = cut;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static GtkPaned *
get_paned (gpointer self)
{
  return GTK_PANED (adw_bin_get_child (self));
}

static int
get_extent (AnimDivider *self)
{
  return gtk_widget_get_size (GTK_WIDGET (self),
                              gtk_orientable_get_orientation (GTK_ORIENTABLE (get_paned (self))));
}

static void
position_changed (AnimDivider *self)
{
  if (self->placing)
    return;

  if (self->cut == ANIM_DIVIDER_CUT_ALL)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  else
    self->size = get_extent (self) - gtk_paned_get_position (get_paned (self)) + self->cut;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (get_paned (widget)), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AnimDivider *self = ANIM_DIVIDER (widget);

  self->placing = TRUE;
  gtk_paned_set_position (get_paned (self),
                          MAX (get_extent (self) - MAX (self->size - self->cut, 0), 0));
  gtk_widget_allocate (GTK_WIDGET (get_paned (self)), width, height, baseline, NULL);
  self->placing = FALSE;
}

static void
child_changed (AnimDivider *self)
{
  g_signal_connect_object (get_paned (self), "notify::position", G_CALLBACK (position_changed),
                           self, G_CONNECT_SWAPPED);
}

static void
anim_divider_class_init (AnimDividerClass *klass)
{
}

static void
anim_divider_init (AnimDivider *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  g_signal_connect (self, "notify::child", G_CALLBACK (child_changed), NULL);
}
